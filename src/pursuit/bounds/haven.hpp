#pragma once

/// A lower bound. Holds in the classic game.

#include <optional>
#include <vector>

#include "pursuit/bounds/ground.hpp"

namespace catmouse::pursuit {

/// Places in each of which the mouse has a move to one of them that no cat attacks, wherever else
/// so many cats stand. They are the witness that those cats are too few. Empty if there is no such
/// set, and none if the effort ran out first.
std::optional<std::vector<int>> find_haven(const MoveLists& moves, int cats, Effort& effort);

}  // namespace catmouse::pursuit
