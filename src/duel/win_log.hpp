#pragma once

#include <deque>
#include <span>

#include "core/budget_allocator.hpp"
#include "core/cell_set.hpp"
#include "duel/mouse_cells.hpp"
#include "duel/word_pool.hpp"

namespace catmouse::duel {

/// The cat cells that one row of a sweep has just won.
struct Wins {
  MouseRow row;
  /// The number of the winner's moves that they take.
  int level;
  /// Valid over the range, which is not empty.
  const Word* cells;
  WordRange range;
  /// The thread that found them, as parallel_for() numbers it.
  int worker;
};

/// Remembers at which level each position was won, without a number for each position: most of a
/// row's wins come at its first level, so only the later ones are kept, less their empty words.
class WinLog {
 public:
  WinLog(std::size_t rows, int words, Budget& budget);

  /// Threads may record different rows at once.
  void record(const Wins& wins);

  /// The level of a position that has been won.
  int level_of(MouseRow row, int cat_index) const;

  /// Writes the level of each cell in `won` to its index in `levels`.
  void write_levels(MouseRow row, std::span<const Word> won, std::span<int> levels) const;

 private:
  struct Change {
    int level;
    WordRange range;
    /// One bit for each word of the range that is not empty, and then those words.
    const Word* packed;

    Word word_at(int word) const;
  };

  struct History {
    int first_level;
    BudgetVector<Change> later;
  };

  BudgetVector<History> rows_;
  std::deque<WordPool> pools_;
};

}  // namespace catmouse::duel
