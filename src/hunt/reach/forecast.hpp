#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <span>

#include "hunt/reach/members.hpp"
#include "hunt/reach/mouse_lists.hpp"
#include "hunt/reach/pack.hpp"
#include "hunt/reach/pins.hpp"
#include "hunt/reach/remaining_cheese.hpp"
#include "hunt/rules.hpp"

namespace catmouse::hunt::reach {

/// Bit `i` is for mouse `i`.
using MouseSet = std::uint32_t;
/// Each cheese is one bit, which on a full board it shares with others.
using CheeseSet = std::bitset<128>;

/// The mice and the cheese, stepped from one meal to the next. Only this part of the search knows
/// how the mice move and when they can be caught.
///
/// Each free mouse has a *leg*: its steps from its last meal to its next. Between meals the mice do
/// not affect each other, so a leg changes only when another mouse eats a cheese that it aims at.
/// Meals are taken in order, but for those that are sure to come.
class Forecast {
 public:
  /// The state must outlive it.
  Forecast(const State& start, const Pack& pack, Effort& effort);

  MouseSet free_mice() const { return free_mice_; }
  int cheese_eaten() const { return cheese_eaten_; }
  int cheese_left() const { return cheese_.size(); }
  /// The room that the legs take, in steps.
  std::size_t step_count() const { return steps_.footprint(); }

  /// The free mouse that will eat first.
  int next_to_eat() const { return mouse_at(first_meal()); }
  /// The move on which a mouse's leg ends at a cheese.
  int meal_move(int mouse) const { return move_at(meals_[mouse]); }

  /// The chances to catch a mouse after its last meal and before its next, in order of move.
  std::span<const Chance> chances(int mouse) const { return chances_[mouse]; }
  /// Whether there is such a chance by that move.
  bool within_reach(int mouse, int deadline) const {
    return !chances(mouse).empty() && chances(mouse).front().place.move <= deadline;
  }
  /// The free mice for which there is.
  MouseSet within_reach(int deadline = Schedule::no_deadline) const;

  /// Unless the mouse is caught on its leg, one of these cheeses will be eaten: by the mouse, or by
  /// another that gets there first.
  const CheeseSet& cheeses_at_stake(int mouse) const { return legs_[mouse].aims; }

  /// Strikes the pinned cats off the chances that they cannot take as well, now and on later legs.
  void allow_for(const Pin& pin, const Schedule& schedule, const Pack& pack, Effort& effort);
  /// The mouse was caught somewhere on its leg. Where makes no difference to the others.
  void remove(int mouse);
  /// A mouse finishes its leg: the next to eat, or one that is_sure_to_eat(). There must be more
  /// than one cheese left.
  void eat(int mouse, const Pack& pack, Effort& effort);

  /// Takes every mouse as far as its way is certain, which makes is_sure_to_eat() the bolder.
  void catch_up();
  /// Whether a free mouse will finish its leg, whatever becomes of the others: no cat can reach it,
  /// it aims at one cheese, and no other mouse can get there first.
  bool is_sure_to_eat(int mouse) const;

 private:
  using Choice = RemainingCheese::Choice;

  struct Step {
    /// A step toward a cheese that already has its meal, which no other meal can change.
    static constexpr int aimless = -1;

    Cell cell;
    /// The number of the cheese that the step was toward.
    int aim = aimless;
  };

  struct Leg {
    /// Where the mouse is before the steps that are kept. Its way up to there is certain.
    Cell origin;
    /// How many steps the mouse had taken at the origin, with any that it gave up after a meal.
    int steps_before = 0;
    CheeseSet aims;
  };

  Moment first_meal() const;
  void catch_up(int mouse, Moment now);
  void list_aims(int mouse);
  void keep_clear_of(int mouse, int other);
  bool cut_short(int mouse, int cheese, Moment meal);
  void extend_to_meal(int mouse, std::optional<Choice> choice, const Pack& pack, Effort& effort);
  void list_chances(int mouse, std::size_t first_step, const Pack& pack, Effort& effort);
  void drop_catless(int mouse);
  void note_reach(int mouse);

  const Rules* rules_;
  MouseSet free_mice_ = 0;
  MouseSet with_chances_ = 0;
  int cheese_eaten_ = 0;
  RemainingCheese cheese_;
  Whereabouts whereabouts_;
  std::array<Leg, Game::max_mice> legs_{};
  /// When each leg ends.
  std::array<Moment, Game::max_mice> meals_;
  MouseLists<Step> steps_;
  MouseLists<Chance> chances_;
};

}  // namespace catmouse::hunt::reach
