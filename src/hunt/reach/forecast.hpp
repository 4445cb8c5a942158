#pragma once

#include <cstdint>
#include <optional>

#include "core/budget_allocator.hpp"
#include "hunt/reach/larder.hpp"
#include "hunt/reach/pack.hpp"
#include "hunt/rules.hpp"

namespace catmouse::hunt::reach {

/// The mice and the cheese, stepped from one meal to the next.
///
/// Each free mouse has a *leg*: its steps from its last meal to its next. Between meals the mice do
/// not affect each other, so a leg changes only when another mouse eats a cheese that it aims at.
class Forecast {
 public:
  /// The pack must outlive it.
  Forecast(const State& start, const Pack& pack, Effort& effort);

  /// Bit `i` is set while mouse `i` is free.
  std::uint32_t free_mice() const { return free_mice_; }
  int cheese_eaten() const { return cheese_eaten_; }
  int cheese_left() const { return larder_.size(); }

  /// The free mouse that will eat first.
  int next_to_eat() const;
  /// The move on which a mouse's leg ends at a cheese.
  int meal_move(int mouse) const { return legs_[mouse].meal_move; }

  /// Whether a cat with nothing else to do could catch the mouse on its leg, by that move.
  bool within_reach(int mouse, int deadline) const {
    return legs_[mouse].first_chance && *legs_[mouse].first_chance <= deadline;
  }

  /// Calls `visit(sighting, cats)` for each place on a mouse's leg at which it ends a move, with
  /// the cats that could be there.
  template <typename Visit>
  void for_each_sighting(int mouse, Visit visit) const {
    const Leg& leg = legs_[mouse];
    int move = leg.steps_before / speed_ + 1;
    for (std::size_t step = move * speed_ - leg.steps_before; step <= leg.steps.size();
         step += speed_) {
      visit(Sighting{move++, leg.steps[step - 1].cell}, leg.steps[step - 1].cats);
    }
  }

  /// Unless the mouse is caught on its leg, one of these cheeses will be eaten: by the mouse, or by
  /// another that gets there first. Each is one bit, which on a full board it shares with others.
  std::uint64_t cheeses_at_stake(int mouse) const { return legs_[mouse].aims; }

  /// The mouse was caught somewhere on its leg. Where makes no difference to the others.
  void remove(int mouse) { free_mice_ &= ~(1U << mouse); }
  /// The mouse next_to_eat() finishes its leg. There must be more than one cheese left.
  void eat(int mouse, Effort& effort);

 private:
  struct Step {
    Cell cell;
    /// The cheese that the step was toward.
    std::int16_t aim;
    /// The cats that could catch it here: none unless the step ends a move.
    CatSet cats;
  };

  struct Leg {
    Cell origin;
    /// How many steps the mouse had taken at the origin.
    int steps_before = 0;
    int meal_move = 0;
    std::optional<int> first_chance;
    std::uint64_t aims = 0;
    BudgetVector<Step> steps;
  };

  void extend_to_meal(Leg& leg, Effort& effort) const;
  void turn_away_from(int cheese, Leg& leg, int steps_taken, Effort& effort) const;

  const Pack* pack_;
  int speed_;
  std::uint32_t free_mice_ = 0;
  int cheese_eaten_ = 0;
  Larder larder_;
  BudgetVector<Leg> legs_;
};

}  // namespace catmouse::hunt::reach
