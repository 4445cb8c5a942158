#include "hunt/reach/scheduler.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "hunt/reach/sharer.hpp"

namespace catmouse::hunt::reach {

Scheduler::Scheduler(const Pack& pack, Effort& effort)
    : pack_(pack), effort_(effort), checker_(pack, effort) {}

bool Scheduler::add(Schedule& schedule, std::span<const Chance> chances, bool thorough) {
  PromisedCapture capture{.begin = static_cast<int>(schedule.chances.size())};
  for (const Chance& chance : chances) {
    if (chance.place.move > schedule.deadline) break;
    schedule.chances.push_back(chance.place);
    capture.cats |= chance.cats;
  }
  if (capture.cats == 0) return false;
  capture.end = static_cast<int>(schedule.chances.size());
  const int added = static_cast<int>(schedule.captures.size());
  schedule.captures.push_back(capture);
  schedule.needed |= 1U << added;
  schedule.drop_implied(added);
  if (!schedule.is_needed(added)) return true;
  link(schedule, added);

  checker_.attend(schedule, nullptr);
  return fit_in(schedule, added) || (thorough && share_out(schedule, schedule.tours));
}

bool Scheduler::can_follow(const Schedule& schedule, int leader, int follower) {
  const std::span<const Waypoint> second = schedule.chances_of(follower);
  const int wait = least_wait(leader, follower);
  for (const Waypoint& from : schedule.chances_of(leader)) {
    if (from.move > second.back().move) break;
    effort_.spend(second.size());
    for (auto to = second.rbegin(); to != second.rend() && to->move >= from.move; ++to) {
      if (reaches(pack_.mobility(), from, *to, wait)) return true;
    }
  }
  return false;
}

/// Works out which captures one cat could make before this one, and which after.
void Scheduler::link(Schedule& schedule, int capture) {
  const auto try_order = [&](int leader, int follower) {
    if (!can_follow(schedule, leader, follower)) return;
    schedule.captures[leader].followers |= 1U << follower;
    schedule.captures[follower].leaders |= 1U << leader;
  };
  for (const int other : Members(schedule.needed & ~(1U << capture))) {
    if ((schedule.captures[other].cats & schedule.captures[capture].cats) == 0) continue;
    try_order(other, capture);
    try_order(capture, other);
  }
}

bool Scheduler::fit_in(Schedule& schedule, int capture) {
  for (const int cat : Members(schedule.captures[capture].cats)) {
    const TourChecker::Positions positions = checker_.openings(cat, schedule.tours[cat], capture);
    if (positions == 0) continue;
    schedule.tours[cat].insert(std::countr_zero(positions), capture);
    return true;
  }
  return false;
}

bool Scheduler::avoid(Schedule& schedule, std::span<const Chance> holes) {
  const auto is_hole = [&](const Waypoint& place) {
    return std::ranges::find(holes, place, &Chance::place) != holes.end();
  };
  const auto chances = schedule.chances.begin();
  bool changed = false;
  for (const int number : Members(holes.empty() ? 0 : schedule.needed)) {
    PromisedCapture& capture = schedule.captures[number];
    if (chances[capture.end - 1].move < holes.front().place.move) continue;
    effort_.spend((capture.end - capture.begin) * holes.size());
    const auto end = std::remove_if(chances + capture.begin, chances + capture.end, is_hole);
    changed |= end != chances + capture.end;
    capture.end = static_cast<int>(end - chances);
    if (capture.end == capture.begin) return false;
  }
  return !changed || repair(schedule);
}

bool Scheduler::hurry(Schedule& schedule, int deadline) {
  if (deadline >= schedule.deadline) return true;
  schedule.deadline = deadline;
  for (const int number : Members(schedule.needed)) {
    PromisedCapture& capture = schedule.captures[number];
    while (capture.end > capture.begin && schedule.chances[capture.end - 1].move > deadline) {
      --capture.end;
    }
    if (capture.end == capture.begin) return false;
  }
  return repair(schedule);
}

/// Finds other tours, if the present ones relied on chances that have been given up.
bool Scheduler::repair(Schedule& schedule) {
  checker_.attend(schedule, nullptr);
  int cat = 0;
  while (cat < pack_.size() && checker_.can_make(cat, schedule.tours[cat])) ++cat;
  if (cat == pack_.size()) return true;

  // With fewer chances, more captures imply one another, and fewer can share a cat.
  for (const int capture : Members(schedule.needed)) schedule.drop_implied(capture);
  const CaptureSet needed = std::exchange(schedule.needed, 0);
  for (const int capture : Members(needed)) {
    PromisedCapture& promised = schedule.captures[capture];
    CatSet cats = 0;
    for (const Waypoint& place : schedule.chances_of(capture)) cats |= pack_.reaching(place);
    cats &= promised.cats;
    promised = {.begin = promised.begin, .end = promised.end, .cats = cats};
    schedule.needed |= 1U << capture;
    link(schedule, capture);
  }
  return share_out(schedule, schedule.tours);
}

bool Scheduler::share_out(const Schedule& schedule, Tours& tours) {
  return Sharer(schedule, checker_, effort_).share_out(tours);
}

std::optional<Plan> Scheduler::plan(const Schedule& schedule, std::span<const Waypoint> holes) {
  // A few holes seldom block a way, so the tours that were made without them are tried first.
  Router router(pack_.mobility(), holes, effort_);
  checker_.attend(schedule, nullptr);
  if (std::optional<Plan> plan = follow(schedule.tours, router)) return plan;

  checker_.attend(schedule, &router);
  for (int cat = 0; cat < pack_.size(); ++cat) {
    if (!checker_.can_make(cat, {})) return std::nullopt;
  }
  Tours tours;
  return share_out(schedule, tours) ? follow(tours, router) : std::nullopt;
}

std::optional<Plan> Scheduler::follow(const Tours& tours, Router& router) {
  std::vector<std::vector<Waypoint>> appointments;
  int moves = router.horizon();
  for (int cat = 0; cat < pack_.size(); ++cat) {
    appointments.push_back(checker_.appointments(cat, tours[cat]));
    if (tours[cat].size() > 0) moves = std::max(moves, appointments.back().back().move);
  }

  Plan plan(moves, std::vector<Cell>(pack_.size()));
  for (int cat = 0; cat < pack_.size(); ++cat) {
    Waypoint at = pack_.start_of(cat);
    const auto take = [&](const std::optional<Router::Route>& route) {
      if (!route) return false;
      for (const Cell cell : *route) {
        plan[at.move][cat] = cell;
        at = {at.move + 1, cell};
      }
      return true;
    };
    for (const Waypoint& appointment : appointments[cat]) {
      if (!take(router.route(at, appointment))) return std::nullopt;
    }
    if (!take(router.wander(at, moves))) return std::nullopt;
  }
  return plan;
}

std::vector<Waypoint> Scheduler::itinerary(const Schedule& schedule, int cat) {
  checker_.attend(schedule, nullptr);
  std::vector<Waypoint> places = checker_.appointments(cat, schedule.tours[cat]);
  places.insert(places.begin(), pack_.start_of(cat));
  return places;
}

}  // namespace catmouse::hunt::reach
