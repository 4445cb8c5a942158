#include "hunt/reach/explorer.hpp"

#include <algorithm>
#include <bit>

namespace catmouse::hunt::reach {
namespace {

/// A lower bound on the cheese still to be eaten: one for each mouse that is out of reach for the
/// whole of its leg, as long as no two of them could lose the same cheese.
int unavoidable_meals(const Branch& branch) {
  int meals = 0;
  std::uint64_t counted = 0;
  for (std::uint32_t mice = branch.forecast.free_mice(); mice != 0; mice &= mice - 1) {
    const int mouse = std::countr_zero(mice);
    const std::uint64_t at_stake = branch.forecast.cheeses_at_stake(mouse);
    if ((at_stake & counted) != 0) continue;
    if (branch.forecast.within_reach(mouse, branch.schedule.deadline)) continue;
    counted |= at_stake;
    ++meals;
  }
  return meals;
}

}  // namespace

Explorer::Explorer(const Pack& pack, Task& task, const Observer& observer)
    : pack_(pack),
      task_(task),
      observer_(observer),
      effort_(task.effort),
      scheduler_(pack, effort_) {
  scratch_.reserve(Game::max_mice);
}

/// Just before each meal there are two cases: the mouse was caught on its way, or it eats. Only the
/// first recurses, so the depth is at most the number of mice.
void Explorer::explore(Branch& branch, std::size_t depth) {
  Forecast& forecast = branch.forecast;
  while (can_beat_bound(branch)) {
    if (forecast.free_mice() == 0) return finish(branch);
    if (backtracked_ && effort_.spent() > task_.allowance)
      return task_.unfinished.push_back(branch);

    const int mouse = forecast.next_to_eat();
    step_world_to(forecast.meal_move(mouse), branch);
    try_catching(mouse, branch, depth);

    const bool affordable = forecast.cheese_eaten() < task_.bound.cheese_eaten;
    if (!affordable || forecast.cheese_left() == 1) return;
    for (const Chance& chance : forecast.chances(mouse)) branch.holes.push_back(chance.place);
    forecast.eat(mouse, pack_, effort_);
  }
}

bool Explorer::can_beat_bound(Branch& branch) {
  const int cheese = branch.forecast.cheese_eaten() + unavoidable_meals(branch);
  if (cheese != task_.bound.cheese_eaten) return cheese < task_.bound.cheese_eaten;
  return scheduler_.hurry(branch.schedule, task_.bound.moves - 1);
}

void Explorer::step_world_to(int move, Branch& branch) {
  for (; branch.moves < move; ++branch.moves) {
    effort_.expand_node();
    if (observer_) show(branch);
  }
}

void Explorer::try_catching(int mouse, const Branch& branch, std::size_t depth) {
  if (!branch.forecast.within_reach(mouse, branch.schedule.deadline)) return;
  if (depth == scratch_.size()) scratch_.push_back(branch);
  Branch& caught = scratch_[depth];
  caught.schedule = branch.schedule;
  if (!scheduler_.add(caught.schedule, branch.forecast.chances(mouse), task_.thorough)) return;
  // The holes often do block cramped cats, so it pays to find that out early.
  if (pack_.mobility().cramped() && !scheduler_.plan(caught.schedule, branch.holes)) return;

  caught.forecast = branch.forecast;
  caught.forecast.remove(mouse);
  caught.holes = branch.holes;
  caught.moves = branch.moves;
  effort_.spend(64 + branch.holes.size() / 4);
  effort_.generate_node();
  explore(caught, depth + 1);
  backtracked_ = true;
}

/// Every mouse is promised, so the cheese is settled. Looks for ever shorter plans.
void Explorer::finish(Branch& branch) {
  while (std::optional<Plan> plan = scheduler_.plan(branch.schedule, branch.holes)) {
    task_.bound = {branch.forecast.cheese_eaten(), static_cast<int>(plan->size())};
    task_.plan = std::move(plan);
    if (!task_.thorough || !scheduler_.hurry(branch.schedule, task_.bound.moves - 1)) return;
  }
}

/// The search itself never lists a set's cells; it only asks whether a cell is among them.
void Explorer::show(const Branch& branch) {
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
