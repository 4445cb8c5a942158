#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/budget_allocator.hpp"
#include "hunt/reach/pack.hpp"
#include "hunt/reach/remaining_cheese.hpp"
#include "hunt/rules.hpp"

namespace catmouse::hunt::reach {

/// A waypoint at which a cat would catch a mouse, and the cats that could be there.
struct Chance {
  Waypoint place;
  CatSet cats = 0;
};

/// The mice and the cheese, stepped from one meal to the next. Only this part of the search knows
/// how the mice move and when they can be caught.
///
/// Each free mouse has a *leg*: its steps from its last meal to its next. Between meals the mice do
/// not affect each other, so a leg changes only when another mouse eats a cheese that it aims at.
class Forecast {
 public:
  /// The state must outlive it.
  Forecast(const State& start, const Pack& pack, Effort& effort);

  /// Bit `i` is set while mouse `i` is free.
  std::uint32_t free_mice() const { return free_mice_; }
  int cheese_eaten() const { return cheese_eaten_; }
  int cheese_left() const { return cheese_.size(); }

  /// The free mouse that will eat first.
  int next_to_eat() const;
  /// The move on which a mouse's leg ends at a cheese.
  int meal_move(int mouse) const { return legs_[mouse].meal_move; }

  /// The chances to catch a mouse after its last meal and before its next, in order of move.
  std::span<const Chance> chances(int mouse) const { return legs_[mouse].chances; }
  /// Whether there is such a chance by that move.
  bool within_reach(int mouse, int deadline) const {
    return !chances(mouse).empty() && chances(mouse).front().place.move <= deadline;
  }

  /// Unless the mouse is caught on its leg, one of these cheeses will be eaten: by the mouse, or by
  /// another that gets there first. Each is one bit, which on a full board it shares with others.
  std::uint64_t cheeses_at_stake(int mouse) const { return legs_[mouse].aims; }

  /// The mouse was caught somewhere on its leg. Where makes no difference to the others.
  void remove(int mouse);
  /// The mouse next_to_eat() finishes its leg. There must be more than one cheese left.
  void eat(int mouse, const Pack& pack, Effort& effort);

 private:
  using Cheese = RemainingCheese::Cheese;

  struct Step {
    Cell cell;
    /// The id of the cheese that the step was toward.
    int aim;
    /// How many of the leg's chances do not depend on this step or a later one.
    int chances_before;
  };

  struct Leg {
    explicit Leg(Budget& budget) : steps(budget), chances(budget) {}

    /// Adds a chance, unless no cat can get there.
    void offer(const Waypoint& place, const Pack& pack);

    Cell origin;
    /// How many steps the mouse had taken at the origin, with any that it gave up after a meal.
    int steps_before = 0;
    int meal_move = 0;
    std::uint64_t aims = 0;
    BudgetVector<Step> steps;
    BudgetVector<Chance> chances;
  };

  void extend_to_meal(Leg& leg, std::optional<Cheese> target, const Pack& pack,
                      Effort& effort) const;
  static bool cut_short(Leg& leg, int cheese, int steps_taken);

  const Rules* rules_;
  std::uint32_t free_mice_ = 0;
  int cheese_eaten_ = 0;
  RemainingCheese cheese_;
  BudgetVector<Leg> legs_;
};

}  // namespace catmouse::hunt::reach
