#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "catmouse/grid.hpp"
#include "catmouse/shape.hpp"
#include "core/budget_allocator.hpp"
#include "core/budget_map.hpp"

namespace catmouse::hunt {

/// The reach sets of a cat with any leaps, as bits, for each start and move that is asked about.
///
/// One distance for each cell would not do: leaps that cannot be retraced may put a cell in reach
/// on moves 3, 5 and 6, and never again.
class ReachTable {
 public:
  ReachTable(Size size, std::span<const Offset> leaps, bool may_pass, Budget& budget);

  /// Whether a cat on `from` can be on `to` after exactly that many moves.
  bool reaches(Cell from, Cell to, int moves);

 private:
  /// A set of cells within a box, whose columns are counted in words of 64 cells.
  struct Set {
    int top = 0;
    int rows = 0;
    int left = 0;
    int width = 0;
    std::uint64_t checksum = 0;
    BudgetVector<std::uint64_t> words;

    /// 0 outside the box.
    std::uint64_t word_at(int row, int word) const;
    friend bool operator==(const Set&, const Set&) = default;
  };

  /// One start's sets, move by move, until they repeat.
  struct History {
    BudgetVector<Set> sets;
    /// How many of the last sets come round for ever; 0 until that is known.
    int period = 0;
  };

  Set empty_set(Cell first, Cell last) const;
  static void add_shifted(const Set& from, Offset offset, Set& to);
  void clip(Set& set) const;
  History& history_of(Cell start);
  void extend(Cell start, History& history);

  Size size_;
  std::vector<Offset> leaps_;
  /// The furthest that one move goes north and west, and south and east.
  Offset least_;
  Offset most_;
  Budget& budget_;
  /// The cells on which a cat may stay.
  Set rests_;
  BudgetMap<Cell, int> numbers_;
  BudgetVector<History> histories_;
  std::uint64_t bytes_ = 0;
  std::uint64_t most_bytes_;
};

}  // namespace catmouse::hunt
