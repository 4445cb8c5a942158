#include "hunt/reach/brancher.hpp"

#include <algorithm>

#include "hunt/reach/meal_bound.hpp"

namespace catmouse::hunt::reach {

Brancher::Brancher(const Pack& pack, Task& task, const Observer& observer)
    : pack_(pack),
      task_(task),
      observer_(observer),
      effort_(task.effort),
      scheduler_(pack, effort_) {}

bool Brancher::can_beat_bound(Branch& branch) {
  const int affordable = task_.bound.cheese_eaten - branch.forecast.cheese_eaten();
  const int meals =
      least_meals(branch.forecast, branch.schedule.deadline, affordable, pack_, effort_);
  if (meals != affordable) return meals < affordable;
  return scheduler_.hurry(branch.schedule, task_.bound.moves - 1);
}

int Brancher::step_to_meal(Branch& branch) {
  const int mouse = branch.forecast.next_to_eat();
  for (; branch.moves < branch.forecast.meal_move(mouse); ++branch.moves) expand(branch);
  return mouse;
}

bool Brancher::catch_mouse(int mouse, const Branch& branch, Branch& caught) {
  caught.schedule = branch.schedule;
  effort_.spend(32);
  if (!scheduler_.add(caught.schedule, branch.forecast.chances(mouse), task_.thorough))
    return false;
  // The holes often do block cramped cats, so it pays to find that out early.
  if (pack_.mobility().cramped() && !scheduler_.plan(caught.schedule, branch.holes)) return false;

  caught.forecast = branch.forecast;
  caught.forecast.remove(mouse);
  while (const std::optional<Pin> pin = pin_another(caught.schedule)) {
    caught.forecast.allow_for(*pin, caught.schedule, pack_, effort_);
  }
  caught.holes = branch.holes;
  caught.moves = branch.moves;
  effort_.spend(64 + branch.holes.size() / 4);
  // Many mice can be about to eat on one move, so counting moves alone would not bound the work.
  if (caught.forecast.free_mice() != 0) {
    expand(caught);
  } else {
    effort_.generate_node();
  }
  return true;
}

bool Brancher::let_eat(int mouse, Branch& branch) {
  Forecast& forecast = branch.forecast;
  const bool affordable = forecast.cheese_eaten() < task_.bound.cheese_eaten;
  if (!affordable || forecast.cheese_left() == 1) return false;
  if (!scheduler_.avoid(branch.schedule, forecast.chances(mouse))) return false;
  for (const Chance& chance : forecast.chances(mouse)) branch.holes.push_back(chance.place);
  forecast.eat(mouse, pack_, effort_);
  return true;
}

bool Brancher::take_sure_meals(Branch& branch) {
  Forecast& forecast = branch.forecast;
  if (forecast.free_mice() == 0) return can_beat_bound(branch);
  while (forecast.chances(forecast.next_to_eat()).empty()) {
    if (!let_eat(step_to_meal(branch), branch)) return false;
  }
  if (!can_beat_bound(branch)) return false;

  // A meal taken early is worked out once for all the branches below, and the leg after it adds to
  // the bound.
  const int eaten = forecast.cheese_eaten();
  forecast.catch_up();
  for (const int mouse : Members(forecast.free_mice() & ~forecast.within_reach())) {
    if (forecast.is_sure_to_eat(mouse) && !let_eat(mouse, branch)) return false;
  }
  return forecast.cheese_eaten() == eaten || can_beat_bound(branch);
}

void Brancher::finish(Branch& branch) {
  while (std::optional<Plan> plan = scheduler_.plan(branch.schedule, branch.holes)) {
    task_.bound = {branch.forecast.cheese_eaten(), static_cast<int>(plan->size())};
    task_.plan = std::move(plan);
    if (!task_.thorough || !scheduler_.hurry(branch.schedule, task_.bound.moves - 1)) return;
  }
}

void Brancher::expand(const Branch& branch) {
  effort_.expand_node();
  if (observer_) show(branch);
}

/// The search itself never lists a set's cells; it only asks whether a cell is among them.
void Brancher::show(const Branch& branch) {
  const int move = branch.moves;
  std::vector<Waypoint> anchors;
  for (int cat = 0; cat < pack_.size(); ++cat) {
    const std::vector<Waypoint> places = scheduler_.itinerary(branch.schedule, cat);
    anchors.push_back(*std::prev(std::ranges::upper_bound(places, move, {}, &Waypoint::move)));
  }
  std::vector<Cell> cells;
  for (int index = 0; index < pack_.mobility().size().cell_count(); ++index) {
    const Waypoint place{move, pack_.mobility().size().cell_at(index)};
    const auto holds = [&](const Waypoint& anchor) {
      return reaches(pack_.mobility(), anchor, place);
    };
    if (std::ranges::any_of(anchors, holds)) cells.push_back(place.cell);
  }
  effort_.budget().check();
  observer_({move, cells});
}

}  // namespace catmouse::hunt::reach
