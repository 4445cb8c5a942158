#include "hunt/reach/schedule.hpp"

#include <algorithm>

namespace catmouse::hunt::reach {

bool Schedule::implies(int capture, int other) const {
  const std::span<const Waypoint> places = chances_of(capture);
  const std::span<const Waypoint> others = chances_of(other);
  return others.front().move <= places.front().move && places.back().move <= others.back().move &&
         std::ranges::all_of(places, [&](const Waypoint& place) {
           return std::ranges::find(others, place) != others.end();
         });
}

void Schedule::drop_implied(int capture) {
  const CaptureSet before = needed;
  for (const int other : Members(needed & ~(1U << capture))) {
    if (!is_needed(capture)) break;
    if (implies(other, capture)) {
      needed &= ~(1U << capture);
    } else if (implies(capture, other)) {
      needed &= ~(1U << other);
    }
  }
  if (needed == before) return;
  for (Tour& tour : tours) tour.keep_only(needed);
}

}  // namespace catmouse::hunt::reach
