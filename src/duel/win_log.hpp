#pragma once

#include <span>

#include "core/budget_allocator.hpp"
#include "core/cell_set.hpp"
#include "duel/mouse_cells.hpp"

namespace catmouse::duel {

/// The cat cells that one row of a sweep has just won.
struct Wins {
  Row row;
  /// The number of the winner's moves that they take.
  int level;
  /// Valid over the range, which is not empty.
  const Word* cells;
  WordRange range;
};

/// Remembers at which level each position was won, without a number for each position: most of a
/// row's wins come at its first level, so only the later ones are kept.
class WinLog {
 public:
  WinLog(std::size_t rows, Budget& budget) : rows_(rows, History{0, Entries(budget)}, budget) {}

  /// Threads may record different rows at once.
  void record(const Wins& wins);

  /// The level of a position that has been won.
  int level_of(Row row, int cat_index) const;

  /// Writes the level of each cell in `won` to its index in `levels`.
  void write_levels(Row row, std::span<const Word> won, std::span<int> levels) const;

 private:
  struct Entry {
    Word cells;
    int word;
    int level;
  };
  using Entries = BudgetVector<Entry>;
  struct History {
    int first_level;
    Entries later;
  };

  BudgetVector<History> rows_;
};

}  // namespace catmouse::duel
