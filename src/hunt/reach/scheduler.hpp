#pragma once

#include <optional>
#include <span>

#include "hunt/reach/forecast.hpp"
#include "hunt/reach/timetable.hpp"

namespace catmouse::hunt::reach {

/// Decides whether the cats can share out a roster's captures between them.
///
/// A roster always carries tours that show that they can. A function that returns false has found
/// that they no longer can, and leaves the roster fit only to be thrown away.
class Scheduler {
 public:
  Scheduler(const Pack& pack, Effort& effort);

  /// Promises to catch a mouse on its leg. If `thorough` is false, it only tries to fit the capture
  /// into the present tours, so that false proves nothing.
  bool add(Roster& roster, const Forecast& forecast, int mouse, bool thorough);

  /// Brings the deadline forward.
  bool hurry(Roster& roster, int deadline);

  /// The cats' moves, up to the last capture, that make every capture and keep out of the holes.
  /// None if there are no such moves. Only here are the holes taken into account.
  std::optional<Plan> plan(const Roster& roster, std::span<const Sighting> holes);

  /// Where a cat is known to be, by the roster's tours: its start, and then its captures.
  std::vector<Sighting> itinerary(const Roster& roster, int cat);

 private:
  /// For each capture that is in no tour yet, the cats whose tours still have room for it.
  using Candidates = std::array<CatSet, Game::max_mice>;

  bool can_follow(const Roster& roster, int leader, int follower);
  void link_last_capture(Roster& roster);
  bool fit_in(Roster& roster, int capture);
  bool share_out(const Roster& roster, Tours& tours);
  bool complete(Tours& tours, CaptureSet waiting, const Candidates& candidates);
  bool narrow_down(int cat, const Tour& tour, CaptureSet waiting, Candidates& candidates);
  std::optional<Plan> follow(const Tours& tours, Router& router);

  const Pack& pack_;
  Effort& effort_;
  Timetable timetable_;
  /// How often each capture has been left with no cat in the present share_out().
  std::array<std::uint64_t, Game::max_mice> failures_{};
};

}  // namespace catmouse::hunt::reach
