#pragma once

#include <cstdint>
#include <limits>
#include <span>

#include "core/budget_allocator.hpp"
#include "hunt/reach/effort.hpp"
#include "hunt/rules.hpp"

namespace catmouse::hunt::reach {

/// One mouse's part of one move. Moments compare in the order in which they come.
enum class Moment : int { never = std::numeric_limits<int>::max() };

constexpr Moment moment_of(int move, int mouse) { return Moment{move * Game::max_mice + mouse}; }
constexpr int move_at(Moment moment) { return static_cast<unsigned>(moment) / Game::max_mice; }
constexpr int mouse_at(Moment moment) { return static_cast<unsigned>(moment) % Game::max_mice; }

/// The whole moves that a mouse has made before a moment.
constexpr int moves_before(Moment moment, int mouse) {
  return move_at(moment) - int{mouse >= mouse_at(moment)};
}

/// The cheese that is left, in reading order so that the nearest is quick to find.
class RemainingCheese {
 public:
  struct Cheese {
    Cell cell;
    /// Of two that are equally near, a mouse picks the one with the lower number.
    int number = 0;
    /// Its meal may be known before the other mice have been stepped that far.
    Moment eaten_at = Moment::never;
  };

  struct Choice {
    Cheese cheese;
    /// Whether the mouse is sure to pick it again at every step, for as long as it is there.
    bool is_final = false;
  };

  RemainingCheese(std::span<const Cell> cells, CheeseTies ties, Budget& budget);

  /// Those with no meal yet.
  int size() const { return uneaten_; }
  const Cheese& at(Cell cell) const { return cheeses_[index_of(cell)]; }

  /// No later question may be about a moment before `now`.
  void eat(Cell cell, Moment moment, Moment now);

  /// The cheese that the rules choose at that moment.
  Choice chosen_by(Cell mouse, Moment moment, Effort& effort) const;

 private:
  std::size_t index_of(Cell cell) const;

  BudgetVector<Cheese> cheeses_;
  int uneaten_;
  int meals_since_sweep_ = 0;
};

}  // namespace catmouse::hunt::reach
