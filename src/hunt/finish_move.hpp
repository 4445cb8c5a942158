#pragma once

#include "core/budget.hpp"
#include "hunt/match.hpp"

namespace catmouse::hunt {

/// As solve() from the match's state, but the plan begins with the cats that have already moved.
///
/// It solves what follows each way of finishing that move, until one is as good as if no cat had
/// moved. The ways multiply with the cats, so after some hundreds it gives up on nodes.
Solution finish_move(const Match& match, const Options& options, Budget& budget);

}  // namespace catmouse::hunt
