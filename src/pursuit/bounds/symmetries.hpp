#pragma once

/// The symmetries of a board that move every place about equally, and only a little.

#include <vector>

#include "pursuit/bounds/ground.hpp"

namespace catmouse::pursuit {

/// Where each place goes. It takes moves to moves.
using Symmetry = BudgetVector<int>;

/// Whether this build has nauty. Without it no symmetry is found.
bool finds_symmetries();

/// Generators for the symmetries that keep one place, or with -1 for all. If the effort runs out,
/// those found by then.
std::vector<Symmetry> generators_of(const MoveLists& moves, int kept, Effort& effort);

/// Symmetries that are like a slide of the whole board by one or two moves.
std::vector<Symmetry> slides_of(const MoveLists& moves, Effort& effort);

}  // namespace catmouse::pursuit
