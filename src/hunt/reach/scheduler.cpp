#include "hunt/reach/scheduler.hpp"

#include <algorithm>
#include <bit>

namespace catmouse::hunt::reach {

Scheduler::Scheduler(const Pack& pack, Effort& effort)
    : pack_(pack), effort_(effort), checker_(pack, effort) {}

bool Scheduler::add(Schedule& schedule, std::span<const Chance> chances, bool thorough) {
  PromisedCapture capture{.begin = static_cast<int>(schedule.chances.size())};
  for (const auto& [place, cats] : chances) {
    if (place.move > schedule.deadline) break;
    schedule.chances.push_back(place);
    capture.cats |= cats;
  }
  if (capture.cats == 0) return false;
  capture.end = static_cast<int>(schedule.chances.size());
  schedule.captures.push_back(capture);
  link_last_capture(schedule);

  checker_.attend(schedule, nullptr);
  return fit_in(schedule, static_cast<int>(schedule.captures.size()) - 1) ||
         (thorough && share_out(schedule, schedule.tours));
}

bool Scheduler::can_follow(const Schedule& schedule, int leader, int follower) {
  const std::span<const Waypoint> second = schedule.chances_of(follower);
  const int wait = least_wait(leader, follower);
  for (const Waypoint& from : schedule.chances_of(leader)) {
    effort_.spend(second.size());
    for (auto to = second.rbegin(); to != second.rend() && to->move >= from.move; ++to) {
      if (reaches(pack_.mobility(), from, *to, wait)) return true;
    }
  }
  return false;
}

void Scheduler::link_last_capture(Schedule& schedule) {
  const int last = static_cast<int>(schedule.captures.size()) - 1;
  const auto link = [&](int leader, int follower) {
    if (!can_follow(schedule, leader, follower)) return;
    schedule.captures[leader].followers |= 1U << follower;
    schedule.captures[follower].leaders |= 1U << leader;
  };
  for (int other = 0; other < last; ++other) {
    if ((schedule.captures[other].cats & schedule.captures[last].cats) == 0) continue;
    link(other, last);
    link(last, other);
  }
}

bool Scheduler::fit_in(Schedule& schedule, int capture) {
  for (CatSet cats = schedule.captures[capture].cats; cats != 0; cats &= cats - 1) {
    const int cat = std::countr_zero(cats);
    const TourChecker::Positions positions = checker_.openings(cat, schedule.tours[cat], capture);
    if (positions == 0) continue;
    schedule.tours[cat].insert(std::countr_zero(positions), capture);
    return true;
  }
  return false;
}

bool Scheduler::hurry(Schedule& schedule, int deadline) {
  if (deadline >= schedule.deadline) return true;
  schedule.deadline = deadline;
  for (PromisedCapture& capture : schedule.captures) {
    while (capture.end > capture.begin && schedule.chances[capture.end - 1].move > deadline) {
      --capture.end;
    }
    if (capture.end == capture.begin) return false;
  }
  checker_.attend(schedule, nullptr);
  for (int cat = 0; cat < pack_.size(); ++cat) {
    if (!checker_.can_make(cat, schedule.tours[cat])) return share_out(schedule, schedule.tours);
  }
  return true;
}

/// Builds the tours from nothing, by backtracking.
bool Scheduler::share_out(const Schedule& schedule, Tours& tours) {
  Candidates candidates{};
  std::ranges::transform(schedule.captures, candidates.begin(), &PromisedCapture::cats);
  const auto waiting = static_cast<CaptureSet>((std::uint64_t{1} << schedule.captures.size()) - 1);
  tours = {};
  failures_ = {};
  return complete(tours, waiting, candidates);
}

/// Places the waiting captures, starting with the one that has fewest cats for its past failures.
/// Leaving a capture out never makes a tour harder, so every sharing can be built up by insertion.
bool Scheduler::complete(Tours& tours, CaptureSet waiting, const Candidates& candidates) {
  if (waiting == 0) return true;
  effort_.expand_node();
  int capture = std::countr_zero(waiting);
  for (CaptureSet rest = waiting; rest != 0; rest &= rest - 1) {
    const int other = std::countr_zero(rest);
    if (std::popcount(candidates[other]) * (1 + failures_[capture]) <=
        std::popcount(candidates[capture]) * (1 + failures_[other])) {
      capture = other;
    }
  }
  waiting &= ~(1U << capture);

  for (CatSet cats = candidates[capture]; cats != 0; cats &= cats - 1) {
    const int cat = std::countr_zero(cats);
    Tour& tour = tours[cat];
    for (auto places = checker_.openings(cat, tour, capture); places != 0; places &= places - 1) {
      const int position = std::countr_zero(places);
      tour.insert(position, capture);
      Candidates left = candidates;
      if (narrow_down(cat, tour, waiting, left) && complete(tours, waiting, left)) return true;
      tour.erase(position);
    }
  }
  return false;
}

/// Strikes the cat off for each waiting capture that no longer fits its tour.
bool Scheduler::narrow_down(int cat, const Tour& tour, CaptureSet waiting, Candidates& candidates) {
  effort_.spend(16);
  for (; waiting != 0; waiting &= waiting - 1) {
    const int capture = std::countr_zero(waiting);
    CatSet& cats = candidates[capture];
    if ((cats >> cat & 1U) == 0 || checker_.openings(cat, tour, capture) != 0) continue;
    cats &= ~(1U << cat);
    if (cats != 0) continue;
    ++failures_[capture];
    return false;
  }
  return true;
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
