#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "catmouse/grid.hpp"
#include "core/budget_allocator.hpp"

namespace catmouse::duel {

/// The fewest jumps between one cell and the others, by breadth-first search.
class Distances {
 public:
  static constexpr int unreached = std::numeric_limits<int>::max();

  /// With a `target`, stops on reaching it: every nearer cell has its distance by then.
  /// The grid must outlive this.
  Distances(const Grid& grid, Cell origin, int jump, std::optional<Cell> target, Budget& budget);

  /// The memory that one takes.
  static std::uint64_t bytes_for(const Grid& grid);

  /// Goes on from where it stopped, until every cell within that many jumps has its distance.
  void extend(int jumps);

  /// A shortest path from a cell that has been reached to the origin, with both ends.
  std::vector<Cell> path_from(Cell cell) const;

  int operator[](Cell cell) const { return jumps_[size_.index_of(cell)]; }
  int at_index(int index) const { return jumps_[index]; }

  /// The indices of the cells reached, nearest first.
  const BudgetVector<int>& reached() const { return reached_; }

 private:
  void expand_next();

  const Grid& grid_;
  Size size_;
  int jump_;
  BudgetVector<int> jumps_;
  BudgetVector<int> reached_;
  std::size_t expanded_ = 0;
};

}  // namespace catmouse::duel
