#include "hunt/reach/forecast.hpp"

#include <algorithm>
#include <bit>

namespace catmouse::hunt::reach {
namespace {

std::uint64_t bit_for(int cheese) { return std::uint64_t{1} << (cheese % 64); }

}  // namespace

void Forecast::Leg::offer(const Waypoint& place, const Pack& pack) {
  if (const CatSet cats = pack.reaching(place)) chances.push_back({place, cats});
}

Forecast::Forecast(const State& start, const Pack& pack, Effort& effort)
    : rules_(&start.rules),
      cheese_(start.world.cheeses, start.rules.readings.cheese_ties, effort.budget()),
      legs_(start.world.mice.size(), Leg(effort.budget()), effort.budget()) {
  const auto& [mice, cheeses, targets] = start.world;
  for (std::size_t mouse = 0; mouse < mice.size(); ++mouse) {
    if (!mice[mouse]) continue;
    free_mice_ |= 1U << mouse;
    legs_[mouse].origin = *mice[mouse];
    std::optional<Cheese> target;
    if (!targets.empty() && targets[mouse]) target = cheese_.at(*targets[mouse]);
    extend_to_meal(legs_[mouse], target, pack, effort);
  }
}

int Forecast::next_to_eat() const {
  int first = std::countr_zero(free_mice_);
  for (std::uint32_t mice = free_mice_; mice != 0; mice &= mice - 1) {
    const int mouse = std::countr_zero(mice);
    if (meal_move(mouse) < meal_move(first)) first = mouse;
  }
  return first;
}

void Forecast::remove(int mouse) {
  free_mice_ &= ~(1U << mouse);
  legs_[mouse].steps.clear();
  legs_[mouse].chances.clear();
}

void Forecast::eat(int mouse, const Pack& pack, Effort& effort) {
  const int speed = rules_->mouse_speed;
  Leg& leg = legs_[mouse];
  const int move = leg.meal_move;
  const int cheese = leg.steps.back().aim;
  leg.origin = leg.steps.back().cell;
  cheese_.remove(leg.origin);
  ++cheese_eaten_;

  leg.steps_before += static_cast<int>(leg.steps.size());
  if (rules_->readings.after_meal == AfterMeal::stop) leg.steps_before = move * speed;
  leg.steps.clear();
  leg.chances.clear();
  // A capture that does not save the cheese comes after the meal, and so belongs to the next leg.
  if (rules_->readings.caught_on_cheese == CaughtOnCheese::eaten &&
      leg.steps_before == move * speed) {
    leg.offer({move, leg.origin}, pack);
  }
  extend_to_meal(leg, std::nullopt, pack, effort);

  for (std::uint32_t others = free_mice_ & ~(1U << mouse); others != 0; others &= others - 1) {
    const int other = std::countr_zero(others);
    const int moves_taken = other < mouse ? move : move - 1;
    if (cut_short(legs_[other], cheese, moves_taken * speed)) {
      extend_to_meal(legs_[other], std::nullopt, pack, effort);
    }
  }
}

/// Ends a leg before the first step still to come that is toward the cheese, if there is one.
bool Forecast::cut_short(Leg& leg, int cheese, int steps_taken) {
  if ((leg.aims & bit_for(cheese)) == 0) return false;
  const auto to_come = leg.steps.begin() + (steps_taken - leg.steps_before);
  const auto first_wasted = std::ranges::find(to_come, leg.steps.end(), cheese, &Step::aim);
  if (first_wasted == leg.steps.end()) return false;
  leg.chances.resize(first_wasted->chances_before);
  leg.steps.erase(first_wasted, leg.steps.end());
  return true;
}

void Forecast::extend_to_meal(Leg& leg, std::optional<Cheese> target, const Pack& pack,
                              Effort& effort) const {
  const auto& [speed, readings] = *rules_;
  Cell cell = leg.steps.empty() ? leg.origin : leg.steps.back().cell;
  int steps = leg.steps_before + static_cast<int>(leg.steps.size());
  for (bool arrived = false; !arrived; ++steps) {
    if (!target || readings.mouse_target == MouseTarget::nearest) {
      target = cheese_.chosen_by(cell, effort);
    }
    const int move = steps / speed + 1;
    const int step_of_move = steps % speed + 1;
    const Cell next = step_toward(cell, target->cell, readings.mouse_step);
    leg.steps.push_back({next, target->id, static_cast<int>(leg.chances.size())});
    if (step_of_move == 1 && readings.capture == CaptureTime::either) leg.offer({move, cell}, pack);

    cell = next;
    arrived = cell == target->cell;
    const bool ends_move =
        step_of_move == speed || (arrived && readings.after_meal == AfterMeal::stop);
    if (ends_move && (!arrived || readings.caught_on_cheese == CaughtOnCheese::saved)) {
      leg.offer({move, cell}, pack);
    }
    leg.meal_move = move;
    effort.spend(pack.size());
  }

  leg.aims = 0;
  for (const Step& step : leg.steps) leg.aims |= bit_for(step.aim);
}

}  // namespace catmouse::hunt::reach
