#pragma once

#include "core/budget.hpp"
#include "hunt/finding.hpp"
#include "hunt/solve.hpp"

namespace catmouse::hunt {

/// Whether the searches must count cheese. With one mouse, which is caught only where it lands, the
/// shortest plan also saves the most, so they count moves alone.
bool weighs_cheese(const State& start);

/// Runs one of the searches other than `reach`, from a state in which the game is not over.
Finding textbook_search(const State& start, const Search& search, bool tree, Budget& budget,
                        const Observer& observer);

}  // namespace catmouse::hunt
