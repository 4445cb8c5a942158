#pragma once

#include <cstddef>
#include <limits>
#include <span>

#include "core/budget.hpp"
#include "core/cell_set.hpp"
#include "pursuit/table/kernels.hpp"

namespace catmouse::pursuit {

/// One pass over a table: what it reads, and where its rows go.
struct Pass {
  /// The table before the pass. Null for the pass that fills the first one, which takes every row
  /// to have been made of `fill`.
  const Word* in = nullptr;
  Word fill = ~Word{0};
  /// Whether a row is to have the places from which the mouse can move to one that it holds, or
  /// just those where the cats have not yet won.
  bool mouse_moves = true;
  /// May be `in`.
  Word* out = nullptr;
  /// Tables in which to set every bit that changes.
  std::span<Word* const> marks;
};

/// What a pass found.
struct Findings {
  static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

  bool changed = false;
  /// The first row from which the cats, to move, leave the mouse no place at all.
  std::size_t cornering_row = none;
};

/// The last steps of a pass: moves the lowest cat and then the mouse, a batch of rows at a time,
/// and stores the result. Each thread has its own.
class RowWriter {
 public:
  RowWriter(const Layout& layout, Budget& budget);

  /// Begins a run of rows that follow each other.
  void begin(const Pass& pass, std::size_t first_row);
  /// Adds a row for each of the stations. The outputs in `cat` are filled in here.
  void add(LastCat cat);
  /// Stores the rows that are still waiting, and says what the run found.
  Findings end();

 private:
  void flush();

  const MouseBits& mouse_;
  Budget& budget_;
  const TableKernels& kernels_ = table_kernels();
  int margin_;
  /// A batch each of open, held and moved places, and of food.
  SetTable batches_;
  Word* open_;
  Word* held_;
  Word* moved_;
  Word* food_;

  const Pass* pass_ = nullptr;
  std::size_t first_row_ = 0;
  int waiting_ = 0;
  std::size_t words_since_check_ = 0;
  Findings findings_;
};

}  // namespace catmouse::pursuit
