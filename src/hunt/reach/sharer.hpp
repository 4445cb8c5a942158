#pragma once

#include <array>
#include <cstdint>

#include "hunt/reach/tour_checker.hpp"

namespace catmouse::hunt::reach {

/// Builds a schedule's tours from nothing, by backtracking, or proves that there are none.
class Sharer {
 public:
  /// The checker must be attending to the schedule.
  Sharer(const Schedule& schedule, TourChecker& checker, Effort& effort)
      : schedule_(schedule), checker_(checker), effort_(effort) {}

  /// `tours` may be the schedule's own.
  bool share_out(Tours& tours);

 private:
  /// For each capture that is in no tour yet, the cats whose tours may still have room for it.
  using Candidates = std::array<CatSet, Game::max_mice>;

  bool complete(Tours& tours, CaptureSet waiting, const Candidates& candidates);
  int hardest(CaptureSet waiting, const Candidates& candidates) const;
  bool strike_off(int cat, CaptureSet captures, Candidates& candidates);

  const Schedule& schedule_;
  TourChecker& checker_;
  Effort& effort_;
  /// How often each capture has been left with no cat.
  std::array<std::uint64_t, Game::max_mice> failures_{};
};

}  // namespace catmouse::hunt::reach
