#pragma once

#include <cstdint>
#include <span>

#include "hunt/reach/sighting.hpp"

namespace catmouse::hunt::reach {

/// Bit `i` is for cat `i`.
using CatSet = std::uint16_t;

/// The cats as they start, which is the same for the whole search.
class Pack {
 public:
  /// The cells must outlive it.
  Pack(Size size, std::span<const Cell> cats) : knight_(size), cats_(cats) {}

  const Knight& knight() const { return knight_; }
  int size() const { return static_cast<int>(cats_.size()); }
  Sighting start_of(int cat) const { return {0, cats_[cat]}; }

  /// The cats that could be at a sighting, if they had nothing else to do.
  CatSet reaching(const Sighting& sighting) const {
    CatSet cats = 0;
    for (int cat = 0; cat < size(); ++cat) {
      cats |= CatSet{knight_.reaches(cats_[cat], sighting.cell, sighting.move)} << cat;
    }
    return cats;
  }

 private:
  Knight knight_;
  std::span<const Cell> cats_;
};

}  // namespace catmouse::hunt::reach
