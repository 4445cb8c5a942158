#pragma once

#include <algorithm>
#include <span>

#include "core/budget_allocator.hpp"
#include "hunt/reach/effort.hpp"
#include "hunt/rules.hpp"

namespace catmouse::hunt::reach {

/// The cheese that is left, in reading order so that the nearest is quick to find.
class RemainingCheese {
 public:
  struct Cheese {
    Cell cell;
    /// Its place in the game's list.
    int id;
  };

  RemainingCheese(std::span<const Cell> cells, CheeseTies ties, Budget& budget)
      : ties_(ties), cheeses_(budget) {
    cheeses_.reserve(cells.size());
    for (const Cell cell : cells) cheeses_.push_back({cell, size()});
    std::ranges::sort(cheeses_, {}, &Cheese::cell);
  }

  int size() const { return static_cast<int>(cheeses_.size()); }

  const Cheese& at(Cell cell) const {
    return *std::ranges::lower_bound(cheeses_, cell, {}, &Cheese::cell);
  }

  void remove(Cell cell) {
    cheeses_.erase(std::ranges::lower_bound(cheeses_, cell, {}, &Cheese::cell));
  }

  /// The cheese that the rules choose. It looks outward from the mouse's row, until the rows alone
  /// are too far away.
  const Cheese& chosen_by(Cell mouse, Effort& effort) const {
    const Cheese* chosen = cheeses_.data();
    int least = squared_distance(mouse, chosen->cell);
    const auto consider = [&](const Cheese& cheese) {
      const int rows = cheese.cell.row - mouse.row;
      if (rows * rows > least) return false;
      const int distance = squared_distance(mouse, cheese.cell);
      if (distance < least || (distance == least && is_preferred(cheese, *chosen))) {
        chosen = &cheese;
        least = distance;
      }
      return true;
    };
    const auto middle = std::ranges::partition_point(
        cheeses_, [&](const Cheese& cheese) { return cheese.cell.row < mouse.row; });
    auto south = middle;
    auto north = middle;
    for (bool moved = true; moved;) {
      const bool southward = south != cheeses_.end() && consider(*south);
      const bool northward = north != cheeses_.begin() && consider(north[-1]);
      south += southward ? 1 : 0;
      north -= northward ? 1 : 0;
      moved = southward || northward;
    }
    effort.spend(8 + (south - north));
    return *chosen;
  }

 private:
  bool is_preferred(const Cheese& cheese, const Cheese& rival) const {
    return ties_ == CheeseTies::first ? cheese.id < rival.id : wins_tie(cheese.cell, rival.cell);
  }

  CheeseTies ties_;
  BudgetVector<Cheese> cheeses_;
};

}  // namespace catmouse::hunt::reach
