#include "hunt/reach/scheduler.hpp"

#include <algorithm>
#include <bit>

namespace catmouse::hunt::reach {

Scheduler::Scheduler(const Pack& pack, Effort& effort)
    : pack_(pack), effort_(effort), timetable_(pack, effort) {}

bool Scheduler::add(Roster& roster, const Forecast& forecast, int mouse, bool thorough) {
  Capture capture{.begin = static_cast<int>(roster.sightings.size())};
  forecast.for_each_sighting(mouse, [&](const Sighting& sighting, CatSet cats) {
    if (cats == 0 || sighting.move > roster.deadline) return;
    roster.sightings.push_back(sighting);
    capture.cats |= cats;
  });
  if (capture.cats == 0) return false;
  capture.end = static_cast<int>(roster.sightings.size());
  roster.captures.push_back(capture);
  link_last_capture(roster);

  timetable_.attend(roster, nullptr);
  return fit_in(roster, static_cast<int>(roster.captures.size()) - 1) ||
         (thorough && share_out(roster, roster.tours));
}

bool Scheduler::can_follow(const Roster& roster, int leader, int follower) {
  const std::span<const Sighting> second = roster.sightings_of(follower);
  const int wait = least_wait(leader, follower);
  for (const Sighting& from : roster.sightings_of(leader)) {
    effort_.spend(second.size());
    for (auto to = second.rbegin(); to != second.rend() && to->move >= from.move; ++to) {
      if (reaches(pack_.knight(), from, *to, wait)) return true;
    }
  }
  return false;
}

void Scheduler::link_last_capture(Roster& roster) {
  const int last = static_cast<int>(roster.captures.size()) - 1;
  const auto link = [&](int leader, int follower) {
    if (!can_follow(roster, leader, follower)) return;
    roster.captures[leader].followers |= 1U << follower;
    roster.captures[follower].leaders |= 1U << leader;
  };
  for (int other = 0; other < last; ++other) {
    if ((roster.captures[other].cats & roster.captures[last].cats) == 0) continue;
    link(other, last);
    link(last, other);
  }
}

bool Scheduler::fit_in(Roster& roster, int capture) {
  for (CatSet cats = roster.captures[capture].cats; cats != 0; cats &= cats - 1) {
    const int cat = std::countr_zero(cats);
    const Timetable::Positions positions = timetable_.openings(cat, roster.tours[cat], capture);
    if (positions == 0) continue;
    roster.tours[cat].insert(std::countr_zero(positions), capture);
    return true;
  }
  return false;
}

bool Scheduler::hurry(Roster& roster, int deadline) {
  if (deadline >= roster.deadline) return true;
  roster.deadline = deadline;
  for (Capture& capture : roster.captures) {
    while (capture.end > capture.begin && roster.sightings[capture.end - 1].move > deadline) {
      --capture.end;
    }
    if (capture.end == capture.begin) return false;
  }
  timetable_.attend(roster, nullptr);
  for (int cat = 0; cat < pack_.size(); ++cat) {
    if (!timetable_.can_make(cat, roster.tours[cat])) return share_out(roster, roster.tours);
  }
  return true;
}

/// Builds the tours from nothing, by backtracking.
bool Scheduler::share_out(const Roster& roster, Tours& tours) {
  Candidates candidates{};
  std::ranges::transform(roster.captures, candidates.begin(), &Capture::cats);
  const auto waiting = static_cast<CaptureSet>((std::uint64_t{1} << roster.captures.size()) - 1);
  tours = {};
  failures_ = {};
  return complete(tours, waiting, candidates);
}

/// Places the waiting captures, starting with the one that has fewest cats for its past failures.
/// Leaving a capture out never makes a tour harder, so every sharing can be built up by insertion.
bool Scheduler::complete(Tours& tours, CaptureSet waiting, const Candidates& candidates) {
  if (waiting == 0) return true;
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
    for (auto places = timetable_.openings(cat, tour, capture); places != 0; places &= places - 1) {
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
    if ((cats >> cat & 1U) == 0 || timetable_.openings(cat, tour, capture) != 0) continue;
    cats &= ~(1U << cat);
    if (cats != 0) continue;
    ++failures_[capture];
    return false;
  }
  return true;
}

std::optional<Plan> Scheduler::plan(const Roster& roster, std::span<const Sighting> holes) {
  // A few holes seldom block a way, so the tours that were made without them are tried first.
  Router router(pack_.knight(), holes, effort_);
  timetable_.attend(roster, nullptr);
  if (std::optional<Plan> plan = follow(roster.tours, router)) return plan;

  timetable_.attend(roster, &router);
  for (int cat = 0; cat < pack_.size(); ++cat) {
    if (!timetable_.can_make(cat, {})) return std::nullopt;
  }
  Tours tours;
  return share_out(roster, tours) ? follow(tours, router) : std::nullopt;
}

std::optional<Plan> Scheduler::follow(const Tours& tours, Router& router) {
  std::vector<std::vector<Sighting>> appointments;
  int moves = router.horizon();
  for (int cat = 0; cat < pack_.size(); ++cat) {
    appointments.push_back(timetable_.appointments(cat, tours[cat]));
    if (tours[cat].size() > 0) moves = std::max(moves, appointments.back().back().move);
  }

  Plan plan(moves, std::vector<Cell>(pack_.size()));
  for (int cat = 0; cat < pack_.size(); ++cat) {
    Sighting at = pack_.start_of(cat);
    const auto take = [&](const std::optional<Router::Route>& route) {
      if (!route) return false;
      for (const Cell cell : *route) {
        plan[at.move][cat] = cell;
        at = {at.move + 1, cell};
      }
      return true;
    };
    for (const Sighting& appointment : appointments[cat]) {
      if (!take(router.route(at, appointment))) return std::nullopt;
    }
    if (!take(router.wander(at, moves))) return std::nullopt;
  }
  return plan;
}

std::vector<Sighting> Scheduler::itinerary(const Roster& roster, int cat) {
  timetable_.attend(roster, nullptr);
  std::vector<Sighting> places = timetable_.appointments(cat, roster.tours[cat]);
  places.insert(places.begin(), pack_.start_of(cat));
  return places;
}

}  // namespace catmouse::hunt::reach
