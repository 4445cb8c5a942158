#pragma once

/// The exact search over reach sets.
///
/// A cat's *reach set* is the cells that it could be on. The mice never react to the cats, and to
/// the other mice it matters only how many meals a mouse has before it is caught. So the search
/// branches on that alone (Brancher, Forecast), depth first (Explorer), and asks at each capture
/// whether the cats' sets still allow all the captures promised so far (Scheduler, Sharer,
/// TourChecker). Captures that tie cats down (Pin) show early which mice will get to eat
/// (least_meals), and a Beam finds good plans to beat. Actual leaps are worked out only for a plan
/// that beats the best (Router).

#include "core/budget.hpp"
#include "hunt/finding.hpp"
#include "hunt/solve.hpp"

namespace catmouse::hunt::reach {

/// Searches from a state in which the game is not over. Unless a limit stops it, neither the plan
/// nor the counts depend on `threads`, which must be 1 if there is an observer or a node limit.
Finding search(const State& start, Budget& budget, int threads, const Observer& observer);

}  // namespace catmouse::hunt::reach
