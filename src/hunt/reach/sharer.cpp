#include "hunt/reach/sharer.hpp"

#include <algorithm>
#include <bit>

namespace catmouse::hunt::reach {

bool Sharer::share_out(Tours& tours) {
  Candidates candidates{};
  std::ranges::transform(schedule_.captures, candidates.begin(), &PromisedCapture::cats);
  tours = {};
  return complete(tours, schedule_.needed, candidates);
}

/// Leaving a capture out never makes a tour harder, so every sharing can be built up by insertion.
bool Sharer::complete(Tours& tours, CaptureSet waiting, const Candidates& candidates) {
  if (waiting == 0) return true;
  effort_.expand_node();
  effort_.spend(32);
  const int capture = hardest(waiting, candidates);
  waiting &= ~(1U << capture);
  const CaptureSet rivals = waiting & schedule_.captures[capture].rivals();

  for (const int cat : Members(candidates[capture])) {
    Candidates left = candidates;
    if (!strike_off(cat, rivals, left)) continue;
    Tour& tour = tours[cat];
    for (const int position : Members(checker_.openings(cat, tour, capture))) {
      tour.insert(position, capture);
      if (complete(tours, waiting, left)) return true;
      tour.erase(position);
    }
  }
  ++failures_[capture];
  return false;
}

/// The capture with the fewest cats for its past failures; of equals, the latest promised.
int Sharer::hardest(CaptureSet waiting, const Candidates& candidates) const {
  int chosen = std::countr_zero(waiting);
  for (const int other : Members(waiting)) {
    if (std::popcount(candidates[other]) * (1 + failures_[chosen]) <=
        std::popcount(candidates[chosen]) * (1 + failures_[other])) {
      chosen = other;
    }
  }
  return chosen;
}

/// False if that leaves one of the captures with no cat.
bool Sharer::strike_off(int cat, CaptureSet captures, Candidates& candidates) {
  for (const int capture : Members(captures)) {
    candidates[capture] &= ~(1U << cat);
    if (candidates[capture] != 0) continue;
    ++failures_[capture];
    return false;
  }
  return true;
}

}  // namespace catmouse::hunt::reach
