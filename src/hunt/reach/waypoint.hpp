#pragma once

#include <compare>

#include "hunt/mobility.hpp"

namespace catmouse::hunt::reach {

/// A cat's cell on a given move. Waypoints compare by move first.
struct Waypoint {
  int move = 0;
  Cell cell;

  friend constexpr auto operator<=>(const Waypoint&, const Waypoint&) = default;
};

/// Whether `to` is in the reach set of a cat that was at `from`, `wait` or more moves before.
[[gnu::always_inline]] inline bool reaches(const Mobility& mobility, const Waypoint& from,
                                           const Waypoint& to, int wait = 0) {
  return from.move + wait <= to.move && mobility.reaches(from.cell, to.cell, to.move - from.move);
}

/// Whether one cat could be at both, in whichever order they come.
[[gnu::always_inline]] inline bool are_compatible(const Mobility& mobility, const Waypoint& one,
                                                  const Waypoint& other) {
  const Waypoint& from = one.move <= other.move ? one : other;
  const Waypoint& to = one.move <= other.move ? other : one;
  return mobility.reaches(from.cell, to.cell, to.move - from.move);
}

}  // namespace catmouse::hunt::reach
