#pragma once

/// An upper bound, by a search for one winning strategy. Holds in the classic game.

#include <optional>
#include <vector>

#include "pursuit/bounds/ground.hpp"

namespace catmouse::pursuit {

/// What the cats do in one position where none is next to the mouse. Cats are in rising order.
struct Pounce {
  int mouse = 0;
  std::vector<int> cats;
  std::vector<int> to;
};

struct Chase {
  std::vector<int> start;
  /// The witness. After each, the mouse can only go next to a cat or to an earlier one's position.
  std::vector<Pounce> pounces;
};

/// A win for so many cats, if one is found.
std::optional<Chase> find_chase(const MoveLists& moves, int cats, Effort& effort);

}  // namespace catmouse::pursuit
