#pragma once

#include <cstdint>
#include <span>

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

 private:
  Mobility mobility_;
  std::span<const Cell> cats_;
};

}  // namespace catmouse::hunt::reach
