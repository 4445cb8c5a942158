#pragma once

#include "search/node_pool.hpp"
#include "search/run.hpp"
#include "search/seen_states.hpp"

namespace catmouse::search {

/// Breadth-first search: leaves a cheapest path in `run`, or none if no goal can be reached.
///
/// Nodes are expanded in the order in which they were generated, so the pool is also the queue.
/// The first goal generated has the fewest steps. A longer path may still have a lower penalty, so
/// the search goes on, but only from nodes that could lead to one.
template <SearchProblem Problem, typename State = typename Problem::State>
void breadth_first(Problem& problem, Run<State>& run) {
  NodePool<State> nodes(problem.start(), run.budget());
  SeenStates seen(problem, run.budget(), run.tree());
  seen.insert(problem.start());

  for (NodeId id = 0; id < nodes.size(); ++id) {
    const auto& node = nodes[id];
    const int depth = node.depth + 1;
    const Cost at_best{problem.penalty(node.state), depth};
    if (!run.beats_best(at_best)) continue;

    run.count_expansion(node.state, node.depth);
    auto successors = problem.successors(node.state);
    run.count_skipped(seen.skip_seen(successors));
    for (State child; successors.next(child);) {
      run.count_successor();
      const Status status = problem.status(child);
      if (status == Status::open) {
        if (seen.insert(child)) nodes.add({child, id, depth});
      } else if (status == Status::goal) {
        const Cost cost{problem.penalty(child), depth};
        if (run.beats_best(cost)) run.record({nodes.path_through(id, child), cost});
        if (cost == at_best) break;
      }
    }
  }
}

}  // namespace catmouse::search
