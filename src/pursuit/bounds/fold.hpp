#pragma once

/// Shrinking a board without changing its number. Holds in the classic game.

#include <optional>

#include "pursuit/bounds/ground.hpp"

namespace catmouse::pursuit {

/// A place that goes. All its neighbours that were left are at or next to `onto`.
struct Crease {
  int place = 0;
  int onto = 0;
};

struct Folding {
  /// The witness, in order. If one cat wins, each place is also next to the one it goes onto.
  BudgetVector<Crease> creases;
  /// The places that are left, in rising order.
  BudgetVector<int> core;
  /// One cat's quickest capture, if it wins. If not, the number is the larger of 2 and the core's.
  std::optional<Capture> by_one_cat;
};

/// Ranks the corners, and if one cat does not win, folds what they leave as far as it goes.
Folding fold(const MoveLists& moves);

}  // namespace catmouse::pursuit
