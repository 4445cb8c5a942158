#include "hunt/reach/forecast.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace catmouse::hunt::reach {
namespace {

std::size_t bit_for(int cheese) { return static_cast<std::size_t>(cheese) % CheeseSet().size(); }

int king_distance(Cell from, Cell to) {
  return std::max(std::abs(to.row - from.row), std::abs(to.col - from.col));
}

}  // namespace

Forecast::Forecast(const State& start, const Pack& pack, Effort& effort)
    : rules_(&start.rules),
      cheese_(start.world.cheeses, start.rules.readings.cheese_ties, effort.budget()),
      whereabouts_(pack, effort.budget()),
      steps_(effort.budget()),
      chances_(effort.budget()) {
  meals_.fill(Moment::never);
  const auto& [mice, cheeses, targets] = start.world;
  for (int mouse = 0; mouse < std::ssize(mice); ++mouse) {
    if (!mice[mouse]) continue;
    free_mice_ |= 1U << mouse;
    legs_[mouse].origin = *mice[mouse];
    std::optional<Choice> kept;
    if (!targets.empty() && targets[mouse]) kept = {cheese_.at(*targets[mouse]), true};
    extend_to_meal(mouse, kept, pack, effort);
  }
}

Moment Forecast::first_meal() const {
  int first = static_cast<int>(Moment::never);
  for (const Moment meal : meals_) first = std::min(first, static_cast<int>(meal));
  return Moment{first};
}

MouseSet Forecast::within_reach(int deadline) const {
  if (deadline == Schedule::no_deadline) return with_chances_;
  MouseSet mice = 0;
  for (const int mouse : Members(with_chances_)) {
    mice |= MouseSet{within_reach(mouse, deadline)} << mouse;
  }
  return mice;
}

void Forecast::note_reach(int mouse) {
  with_chances_ = (with_chances_ & ~(1U << mouse)) | MouseSet{!chances_[mouse].empty()} << mouse;
}

void Forecast::allow_for(const Pin& pin, const Schedule& schedule, const Pack& pack,
                         Effort& effort) {
  whereabouts_.allow_for(pin, schedule, pack.mobility());
  for (const int mouse : Members(with_chances_)) {
    effort.spend(2 + chances_[mouse].size());
    bool any_lost = false;
    for (Chance& chance : chances_[mouse]) {
      if ((chance.cats & pin.cats) == 0 || pin.allows(chance.place, schedule, pack)) continue;
      chance.cats &= ~pin.cats;
      any_lost |= chance.cats == 0;
    }
    if (any_lost) drop_catless(mouse);
  }
}

void Forecast::drop_catless(int mouse) {
  chances_.erase_if(mouse, [](const Chance& chance) { return chance.cats == 0; });
  note_reach(mouse);
}

void Forecast::remove(int mouse) {
  free_mice_ &= ~(1U << mouse);
  meals_[mouse] = Moment::never;
  steps_.keep_first(mouse, 0);
  chances_.keep_first(mouse, 0);
  note_reach(mouse);
}

void Forecast::eat(int mouse, const Pack& pack, Effort& effort) {
  const Moment now = first_meal();
  const Moment meal = meals_[mouse];
  const auto [cell, cheese] = steps_[mouse].back();
  cheese_.eat(cell, meal, now);
  ++cheese_eaten_;

  MouseSet rivals = 0;
  for (const int other : Members(free_mice_ & ~(1U << mouse))) {
    rivals |= MouseSet{legs_[other].aims[bit_for(cheese)]} << other;
  }
  // Mice often run together, and no cat could have caught another of them without this one.
  if (!chances_[mouse].empty()) {
    for (const int other : Members(with_chances_ & ~(1U << mouse))) {
      if ((legs_[other].aims & legs_[mouse].aims).any()) keep_clear_of(other, mouse);
    }
  }

  const int steps = rules_->readings.after_meal == AfterMeal::stop
                        ? move_at(meal) * rules_->mouse_speed
                        : legs_[mouse].steps_before + static_cast<int>(steps_[mouse].size());
  legs_[mouse] = {cell, steps};
  steps_.keep_first(mouse, 0);
  chances_.keep_first(mouse, 0);
  // A capture that does not save the cheese comes after the meal, and so belongs to the next leg.
  if (rules_->readings.caught_on_cheese == CaughtOnCheese::eaten &&
      steps == move_at(meal) * rules_->mouse_speed) {
    chances_.open(mouse);
    chances_.push_back(mouse, {{move_at(meal), cell}, 0, steps});
    whereabouts_.find_cats(chances_[mouse], pack, effort);
  }
  extend_to_meal(mouse, std::nullopt, pack, effort);

  for (const int other : Members(rivals)) {
    catch_up(other, now);
    if (cut_short(other, cheese, meal)) extend_to_meal(other, std::nullopt, pack, effort);
  }
}

/// Drops the chances that are also the other mouse's.
void Forecast::keep_clear_of(int mouse, int other) {
  const std::span<const Chance> holes = chances_[other];
  auto first = holes.begin();
  chances_.erase_if(mouse, [&](const Chance& chance) {
    while (first != holes.end() && first->place.move < chance.place.move) ++first;
    for (auto same = first; same != holes.end() && same->place.move == chance.place.move; ++same) {
      if (same->place.cell == chance.place.cell) return true;
    }
    return false;
  });
  note_reach(mouse);
}

/// Ends a leg before its first step toward the cheese after its meal, if it has one.
bool Forecast::cut_short(int mouse, int cheese, Moment meal) {
  const std::span<Step> steps = steps_[mouse];
  const int steps_before = legs_[mouse].steps_before;
  const int in_time = moves_before(meal, mouse) * rules_->mouse_speed - steps_before;
  int kept = 0;
  for (; kept < std::ssize(steps) && (kept < in_time || steps[kept].aim != cheese); ++kept) {
    if (steps[kept].aim == cheese) steps[kept].aim = Step::aimless;
  }
  steps_.keep_first(mouse, kept);
  list_aims(mouse);
  if (kept == std::ssize(steps)) return false;
  std::size_t count = chances_[mouse].size();
  while (count > 0 && chances_[mouse][count - 1].steps > steps_before + kept) --count;
  chances_.keep_first(mouse, count);
  return true;
}

void Forecast::list_aims(int mouse) {
  CheeseSet& aims = legs_[mouse].aims.reset();
  for (const Step& step : steps_[mouse]) {
    if (step.aim != Step::aimless) aims[bit_for(step.aim)] = true;
  }
}

void Forecast::catch_up() {
  const Moment now = first_meal();
  for (const int mouse : Members(free_mice_)) catch_up(mouse, now);
}

void Forecast::catch_up(int mouse, Moment now) {
  Leg& leg = legs_[mouse];
  const std::span<const Step> steps = steps_[mouse];
  int certain = std::max(0, moves_before(now, mouse) * rules_->mouse_speed - leg.steps_before);
  while (steps[certain].aim == Step::aimless) ++certain;
  if (certain == 0) return;
  leg.origin = steps[certain - 1].cell;
  leg.steps_before += certain;
  steps_.drop_first(mouse, certain);
  if (steps[0].aim != steps[certain].aim) list_aims(mouse);
}

bool Forecast::is_sure_to_eat(int mouse) const {
  if (!chances_[mouse].empty()) return false;
  const Step last = steps_[mouse].back();
  for (const Step& step : steps_[mouse]) {
    if (step.aim != last.aim && step.aim != Step::aimless) return false;
  }
  for (const int other : Members(free_mice_ & ~(1U << mouse))) {
    const Leg& leg = legs_[other];
    const int steps = moves_before(meals_[mouse], other) * rules_->mouse_speed - leg.steps_before;
    if (king_distance(leg.origin, last.cell) <= steps) return false;
  }
  return true;
}

void Forecast::extend_to_meal(int mouse, std::optional<Choice> choice, const Pack& pack,
                              Effort& effort) {
  const auto& [speed, readings] = *rules_;
  const std::size_t first_step = steps_[mouse].size();
  Leg& leg = legs_[mouse];
  Cell cell = first_step == 0 ? leg.origin : steps_[mouse].back().cell;
  const int steps = leg.steps_before + static_cast<int>(first_step);
  steps_.open(mouse);
  int move = steps / speed + 1;
  for (int left = move * speed - steps;; --left) {
    if (left == 0) {
      ++move;
      left = speed;
    }
    const Moment moment = moment_of(move, mouse);
    if (!choice || !choice->is_final || choice->cheese.eaten_at <= moment) {
      choice = cheese_.chosen_by(cell, moment, effort);
      choice->is_final |= readings.mouse_target == MouseTarget::keep;
      if (choice->cheese.eaten_at == Moment::never) leg.aims[bit_for(choice->cheese.number)] = true;
    }
    const auto& [target, number, eaten_at] = choice->cheese;
    cell = step_toward(cell, target, readings.mouse_step);
    steps_.push_back(mouse, {cell, eaten_at == Moment::never ? number : Step::aimless});
    if (cell == target) break;
  }
  leg.aims[bit_for(choice->cheese.number)] = true;
  meals_[mouse] = moment_of(move, mouse);
  list_chances(mouse, first_step, pack, effort);
}

/// Adds those of the leg's steps from that one on.
void Forecast::list_chances(int mouse, std::size_t first_step, const Pack& pack, Effort& effort) {
  const auto& [speed, readings] = *rules_;
  const std::span<const Step> steps = steps_[mouse];
  const bool pounces = readings.capture == CaptureTime::either;
  const std::size_t known = chances_[mouse].size();
  chances_.open(mouse);
  int taken = legs_[mouse].steps_before + static_cast<int>(first_step);
  int move = taken / speed + 1;
  const auto offer = [&](Cell cell) { chances_.push_back(mouse, {{move, cell}, 0, taken}); };
  for (std::size_t step = first_step; step < steps.size(); ++step) {
    if (taken++ == move * speed) ++move;
    if (pounces && taken == (move - 1) * speed + 1) {
      offer(step == 0 ? legs_[mouse].origin : steps[step - 1].cell);
    }
    const bool arrives = step + 1 == steps.size();
    const bool ends_move =
        taken == move * speed || (arrives && readings.after_meal == AfterMeal::stop);
    if (ends_move && (!arrives || readings.caught_on_cheese == CaughtOnCheese::saved)) {
      offer(steps[step].cell);
    }
  }
  whereabouts_.find_cats(chances_[mouse].subspan(known), pack, effort);
  drop_catless(mouse);
}

}  // namespace catmouse::hunt::reach
