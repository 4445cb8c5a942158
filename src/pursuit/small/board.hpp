#pragma once

#include <span>

#include "catmouse/pursuit.hpp"
#include "core/cell_set.hpp"

namespace catmouse::pursuit {

/// The settings that bear on Cops and Robbers once the moves are known.
struct SmallRules {
  bool cat_pass = true;
  bool mouse_pass = true;
  bool lazy = false;

  static SmallRules of(const Arena& arena) {
    return {arena.cat_pass, arena.mouse_pass, arena.lazy};
  }

  friend bool operator==(const SmallRules&, const SmallRules&) = default;
};

/// The moves among 1 to 64 places, with a word for each place. Staying is a step only by a loop.
struct SmallBoard {
  /// Where a cat can step to from each place.
  std::span<const Word> cat_steps;
  /// Where the mouse can step from to reach each place.
  std::span<const Word> mouse_sources;

  int places() const { return static_cast<int>(cat_steps.size()); }
  Word everywhere() const { return ~Word{0} >> (word_bits - places()); }
};

}  // namespace catmouse::pursuit
