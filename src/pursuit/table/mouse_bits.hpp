#pragma once

#include <span>
#include <vector>

#include "catmouse/pursuit.hpp"
#include "core/budget_allocator.hpp"
#include "core/cell_set.hpp"
#include "pursuit/move_lists.hpp"

namespace catmouse::pursuit {

/// The words in a row that has a bit for each of the places. Quick, even for a huge board.
int row_words(const Arena& arena, std::span<const int> places);

/// How a row holds a set of the mouse's places, and how a move of the mouse acts on rows.
///
/// Rows are stepped in batches, by whichever of two methods is cheaper. If the moves have few
/// different offsets between their bits, a batch is shifted by each. Otherwise it is transposed, so
/// that one operation follows a move for 64 rows.
class MouseBits {
 public:
  /// The places are in rising order, and no move of the mouse leads out of them.
  MouseBits(const Arena& arena, std::span<const int> places, Budget& budget);

  int words() const { return words_; }
  /// -1 for a place that is not among them.
  int bit_at(int place) const;
  /// A row of all the places, and one of those with food. Zeros follow each to the end of a block.
  const Word* everywhere() const { return everywhere_.data(); }
  const Word* food() const { return food_.data(); }

  int batch_rows() const { return batch_rows_; }
  /// The words of a batch, rounded up to what the kernels work on at once.
  int batch_words() const;

  /// The different values of `to - from` over the moves. None if batches are to be transposed.
  std::span<const int> offsets() const { return offsets_; }
  /// A batch for each offset, of the bits that have such a move.
  const Word* offset_masks() const { return masks_.data(); }
  /// For a transposed batch: the moves from each bit below `moves().size()`.
  const MoveLists& moves() const { return moves_; }

 private:
  void choose_shifts(std::vector<int> offsets);

  BudgetVector<int> places_;
  int words_;
  int batch_rows_ = word_bits;
  MoveLists moves_;
  /// For each of `places_`.
  std::vector<int> bits_;
  std::vector<int> offsets_;
  BudgetVector<Word> masks_;
  std::vector<Word> everywhere_;
  std::vector<Word> food_;
};

}  // namespace catmouse::pursuit
