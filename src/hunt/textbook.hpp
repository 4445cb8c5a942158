#pragma once

#include "core/budget.hpp"
#include "hunt/finding.hpp"
#include "hunt/solve.hpp"

namespace catmouse::hunt {

/// Runs one of the searches other than `reach`, from a state in which the game is not over.
Finding textbook_search(const State& start, const Search& search, bool tree, Budget& budget,
                        const Observer& observer);

}  // namespace catmouse::hunt
