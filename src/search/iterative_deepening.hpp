#pragma once

#include <optional>

#include "search/depth_first.hpp"

namespace catmouse::search {

/// A depth-first search of the paths of at most `limit` steps. Returns the least that a longer
/// path could cost, or none if the limit cut nothing off.
template <SearchProblem Problem, typename State = typename Problem::State>
std::optional<Cost> depth_limited(Problem& problem, Run<State>& run, LeastDepths<Problem>& depths,
                                  int limit) {
  std::optional<Cost> cut_off;
  depths.improve(problem.start(), 0);

  Descent descent(problem, run);
  for (State child; descent.next(child);) {
    const Status status = problem.status(child);
    const Cost cost = descent.cost_of(child);
    const Cost one_step_on = cost + Cost{.steps = 1};
    if (status == Status::goal && run.beats_best(cost)) run.record(descent.path_to(child));
    if (status != Status::open || !run.beats_best(one_step_on)) continue;

    if (cost.steps == limit) {
      if (!cut_off || one_step_on < *cut_off) cut_off = one_step_on;
    } else if (depths.improve(child, cost.steps)) {
      // A state met again in fewer steps has more of the limit left, so it is searched again.
      descent.expand(child);
    }
  }
  return cut_off;
}

/// Iterative deepening: leaves a cheapest path in `run`, or none if no goal can be reached.
///
/// It searches depth first to a limit of 1 step, then 2, and so on, until nothing that the limit
/// cut off could beat the best path.
template <SearchProblem Problem, typename State = typename Problem::State>
void iterative_deepening(Problem& problem, Run<State>& run) {
  LeastDepths depths(problem, run.budget(), run.tree());
  for (int limit = 1;; ++limit) {
    const std::optional<Cost> cut_off = depth_limited(problem, run, depths, limit);
    if (!cut_off || !run.beats_best(*cut_off)) return;
    depths.clear();
  }
}

}  // namespace catmouse::search
