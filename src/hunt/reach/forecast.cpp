#include "hunt/reach/forecast.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace catmouse::hunt::reach {
namespace {

std::size_t bit_for(int cheese) { return static_cast<std::size_t>(cheese) % CheeseSet().size(); }

/// A mouse in line with its cheese runs straight at it, and so no other can become the nearer.
bool is_in_line(Cell mouse, Cell cheese) {
  const int rows = std::abs(cheese.row - mouse.row);
  const int cols = std::abs(cheese.col - mouse.col);
  return rows == 0 || cols == 0 || rows == cols;
}

}  // namespace

void Forecast::Leg::keep_clear_of(const Leg& other) {
  auto first = other.chances.begin();
  std::erase_if(chances, [&](const Chance& chance) {
    while (first != other.chances.end() && first->place.move < chance.place.move) ++first;
    for (auto same = first; same != other.chances.end(); ++same) {
      if (same->place.move != chance.place.move) break;
      if (same->place.cell == chance.place.cell) return true;
    }
    return false;
  });
}

bool Forecast::Leg::cut_short(int cheese, int steps_taken) {
  if (!aims[bit_for(cheese)]) return false;
  const auto to_come = steps.begin() + (steps_taken - steps_before);
  const auto first_wasted = std::ranges::find(to_come, steps.end(), cheese, &Step::aim);
  if (first_wasted == steps.end()) return false;
  aims.reset();
  for (auto step = to_come; step != first_wasted; ++step) aims.set(bit_for(step->aim));
  steps.erase(first_wasted, steps.end());
  while (!chances.empty() && chances.back().steps > std::ssize(steps)) chances.pop_back();
  return true;
}

Forecast::Forecast(const State& start, const Pack& pack, Effort& effort)
    : rules_(&start.rules),
      cheese_(start.world.cheeses, start.rules.readings.cheese_ties, effort.budget()),
      whereabouts_(pack, effort.budget()),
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

std::size_t Forecast::step_count() const {
  std::size_t count = 0;
  for (const Leg& leg : legs_) count += leg.steps.size();
  return count;
}

int Forecast::next_to_eat() const {
  int first = std::countr_zero(free_mice_);
  for (const int mouse : Members(free_mice_)) {
    if (meal_move(mouse) < meal_move(first)) first = mouse;
  }
  return first;
}

void Forecast::allow_for(const Pin& pin, const Schedule& schedule, const Pack& pack,
                         Effort& effort) {
  whereabouts_.allow_for(pin, schedule, pack.mobility());
  for (const int mouse : Members(free_mice_)) {
    BudgetVector<Chance>& chances = legs_[mouse].chances;
    effort.spend(2 + chances.size());
    bool any_lost = false;
    for (Chance& chance : chances) {
      if ((chance.cats & pin.cats) == 0 || pin.allows(chance.place, schedule, pack.mobility()))
        continue;
      chance.cats &= ~pin.cats;
      any_lost |= chance.cats == 0;
    }
    if (any_lost) std::erase_if(chances, [](const Chance& chance) { return chance.cats == 0; });
  }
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

  // Mice often run together, and no cat could have caught another of them without this one.
  const MouseSet others = free_mice_ & ~(1U << mouse);
  if (!leg.chances.empty()) {
    for (const int other : Members(others)) {
      if ((legs_[other].aims & leg.aims).any()) legs_[other].keep_clear_of(leg);
    }
  }

  leg.steps_before += static_cast<int>(leg.steps.size());
  if (rules_->readings.after_meal == AfterMeal::stop) leg.steps_before = move * speed;
  leg.steps.clear();
  leg.chances.clear();
  leg.aims.reset();
  // A capture that does not save the cheese comes after the meal, and so belongs to the next leg.
  if (rules_->readings.caught_on_cheese == CaughtOnCheese::eaten &&
      leg.steps_before == move * speed) {
    offer(leg, {move, leg.origin}, pack);
  }
  extend_to_meal(leg, std::nullopt, pack, effort);

  for (const int other : Members(others)) {
    const int moves_taken = other < mouse ? move : move - 1;
    if (legs_[other].cut_short(cheese, moves_taken * speed)) {
      extend_to_meal(legs_[other], std::nullopt, pack, effort);
    }
  }
}

void Forecast::offer(Leg& leg, const Waypoint& place, const Pack& pack) const {
  const CatSet cats = whereabouts_.reaching(place, pack.mobility());
  if (cats != 0) leg.chances.push_back({place, cats, static_cast<int>(leg.steps.size())});
}

void Forecast::extend_to_meal(Leg& leg, std::optional<Cheese> target, const Pack& pack,
                              Effort& effort) const {
  const auto& [speed, readings] = *rules_;
  Cell cell = leg.steps.empty() ? leg.origin : leg.steps.back().cell;
  int steps = leg.steps_before + static_cast<int>(leg.steps.size());
  bool settled = target.has_value();
  constexpr std::size_t usual_steps = 8;
  leg.steps.reserve(usual_steps);
  for (bool arrived = false; !arrived; ++steps) {
    if (!settled) target = cheese_.chosen_by(cell, effort);
    settled = readings.mouse_target == MouseTarget::keep || is_in_line(cell, target->cell);
    const int move = steps / speed + 1;
    const int step_of_move = steps % speed + 1;
    const Cell next = step_toward(cell, target->cell, readings.mouse_step);
    leg.steps.push_back({next, target->id});
    leg.aims.set(bit_for(target->id));
    if (step_of_move == 1 && readings.capture == CaptureTime::either)
      offer(leg, {move, cell}, pack);

    cell = next;
    arrived = cell == target->cell;
    const bool ends_move =
        step_of_move == speed || (arrived && readings.after_meal == AfterMeal::stop);
    if (ends_move && (!arrived || readings.caught_on_cheese == CaughtOnCheese::saved)) {
      offer(leg, {move, cell}, pack);
    }
    leg.meal_move = move;
    effort.spend(whereabouts_.anchor_count());
  }
}

}  // namespace catmouse::hunt::reach
