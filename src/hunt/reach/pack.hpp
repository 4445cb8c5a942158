#pragma once

#include <cstdint>
#include <span>

#include "hunt/pace.hpp"
#include "hunt/reach/waypoint.hpp"
#include "hunt/rules.hpp"

namespace catmouse::hunt::reach {

/// Bit `i` is for cat `i`.
using CatSet = std::uint16_t;

/// Where the cats start and how they move. Each thread needs its own, as it does a Mobility.
class Pack {
 public:
  /// The state must outlive it.
  Pack(const State& start, Budget& budget)
      : mobility_(start.size, start.rules.readings.cat_moves, start.rules.readings.cat_pass,
                  budget),
        pace_with_mouse_(faster_of(Pace::of_cat(start.rules), Pace::of_mouse(start.rules))),
        leeway_(start.rules.readings.capture == CaptureTime::either ? 2 : 0),
        cats_(start.cats) {}

  const Mobility& mobility() const { return mobility_; }
  int size() const { return static_cast<int>(cats_.size()); }
  Waypoint start_of(int cat) const { return {0, cats_[cat]}; }

  /// The cats that could be at a waypoint, if they had nothing else to do.
  CatSet reaching(const Waypoint& place) const {
    CatSet cats = 0;
    for (int cat = 0; cat < size(); ++cat) {
      cats |= CatSet{mobility_.reaches(cats_[cat], place.cell, place.move)} << cat;
    }
    return cats;
  }

  /// False only if a cat can go neither from `first`, nor from a later chance on its leg, to `last`
  /// or an earlier chance on that one's. Any such way could be drawn out at both ends, by running
  /// with the mice.
  bool may_lead(const Waypoint& first, const Waypoint& last) const {
    return pace_with_mouse_.covers(first.cell, last.cell, last.move - first.move + leeway_);
  }

 private:
  Mobility mobility_;
  Pace pace_with_mouse_;
  /// A mouse that may be caught where it stands has two cells on one move, at each end of a way.
  int leeway_;
  std::span<const Cell> cats_;
};

}  // namespace catmouse::hunt::reach
