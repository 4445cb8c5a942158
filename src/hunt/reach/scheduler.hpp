#pragma once

#include <optional>
#include <span>
#include <vector>

#include "hunt/reach/forecast.hpp"
#include "hunt/reach/tour_checker.hpp"

namespace catmouse::hunt::reach {

/// Decides whether the cats can share out a schedule's captures between them.
///
/// A schedule always carries tours that show that they can. A function that returns false has found
/// that they no longer can, and leaves the schedule fit only to be thrown away.
class Scheduler {
 public:
  Scheduler(const Pack& pack, Effort& effort);

  /// Promises to catch a mouse at one of its chances. If `thorough` is false, it only tries to fit
  /// the capture into the present tours, so that false proves nothing.
  bool add(Schedule& schedule, std::span<const Chance> chances, bool thorough);

  /// Gives up these chances, for every capture that has them.
  bool avoid(Schedule& schedule, std::span<const Chance> holes);

  /// Brings the deadline forward.
  bool hurry(Schedule& schedule, int deadline);

  /// The cats' moves, up to the last capture, that make every capture and keep out of the holes.
  /// None if there are no such moves. Only here are the holes taken into account.
  std::optional<Plan> plan(const Schedule& schedule, std::span<const Waypoint> holes);

  /// Where a cat is known to be, by the schedule's tours: its start, and then its captures.
  std::vector<Waypoint> itinerary(const Schedule& schedule, int cat);

 private:
  bool can_follow(const Schedule& schedule, int leader, int follower);
  void link(Schedule& schedule, int capture);
  bool fit_in(Schedule& schedule, int capture);
  bool repair(Schedule& schedule);
  bool share_out(const Schedule& schedule, Tours& tours);
  std::optional<Plan> follow(const Tours& tours, Router& router);

  const Pack& pack_;
  Effort& effort_;
  TourChecker checker_;
};

}  // namespace catmouse::hunt::reach
