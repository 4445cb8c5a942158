#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <span>

#include "core/budget_allocator.hpp"
#include "hunt/reach/members.hpp"
#include "hunt/reach/pack.hpp"
#include "hunt/reach/pins.hpp"
#include "hunt/reach/remaining_cheese.hpp"
#include "hunt/rules.hpp"

namespace catmouse::hunt::reach {

/// Bit `i` is for mouse `i`.
using MouseSet = std::uint32_t;
/// Each cheese is one bit, which on a full board it shares with others.
using CheeseSet = std::bitset<128>;

/// A waypoint at which a cat would catch a mouse, and the cats that may be there.
struct Chance {
  Waypoint place;
  CatSet cats = 0;
  /// How many of its leg's steps it depends on.
  int steps = 0;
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

  MouseSet free_mice() const { return free_mice_; }
  int cheese_eaten() const { return cheese_eaten_; }
  int cheese_left() const { return cheese_.size(); }
  /// In all the legs.
  std::size_t step_count() const;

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
  /// another that gets there first.
  const CheeseSet& cheeses_at_stake(int mouse) const { return legs_[mouse].aims; }

  /// Strikes the pinned cats off the chances that they cannot take as well, now and on later legs.
  void allow_for(const Pin& pin, const Schedule& schedule, const Pack& pack, Effort& effort);
  /// The mouse was caught somewhere on its leg. Where makes no difference to the others.
  void remove(int mouse);
  /// The first mouse to eat finishes its leg. There must be more than one cheese left.
  void eat(int mouse, const Pack& pack, Effort& effort);

 private:
  using Cheese = RemainingCheese::Cheese;

  struct Step {
    Cell cell;
    /// The id of the cheese that the step was toward.
    int aim;
  };

  struct Leg {
    explicit Leg(Budget& budget) : steps(budget), chances(budget) {}

    /// Drops the chances that are also the other leg's.
    void keep_clear_of(const Leg& other);
    /// Ends it before the first step still to come that is toward the cheese, if there is one.
    bool cut_short(int cheese, int steps_taken);

    Cell origin;
    /// How many steps the mouse had taken at the origin, with any that it gave up after a meal.
    int steps_before = 0;
    int meal_move = 0;
    CheeseSet aims;
    BudgetVector<Step> steps;
    BudgetVector<Chance> chances;
  };

  /// Adds a chance to a leg, unless no cat can get there.
  void offer(Leg& leg, const Waypoint& place, const Pack& pack) const;
  void extend_to_meal(Leg& leg, std::optional<Cheese> target, const Pack& pack,
                      Effort& effort) const;

  const Rules* rules_;
  MouseSet free_mice_ = 0;
  int cheese_eaten_ = 0;
  RemainingCheese cheese_;
  Whereabouts whereabouts_;
  BudgetVector<Leg> legs_;
};

}  // namespace catmouse::hunt::reach
