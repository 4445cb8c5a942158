#pragma once

#include <functional>
#include <map>
#include <optional>
#include <utility>

#include "search/node_pool.hpp"
#include "search/run.hpp"
#include "search/seen_states.hpp"

namespace catmouse::search {

/// The nodes waiting to be expanded. The lowest f = g + h comes out first, then the lowest h, and
/// then the newest. Costs are whole numbers, so nodes that tie share a bucket.
class OpenList {
 public:
  explicit OpenList(Budget& budget) : budget_(budget), buckets_(budget) {}

  void push(NodeId id, Cost g, Cost h) {
    buckets_.try_emplace({g + h, h}, budget_).first->second.push_back(id);
  }

  bool empty() const { return buckets_.empty(); }
  Cost lowest_f() const { return buckets_.begin()->first.first; }
  /// That of the node that comes out next.
  Cost next_h() const { return buckets_.begin()->first.second; }

  NodeId pop() {
    Bucket& bucket = buckets_.begin()->second;
    const NodeId id = bucket.back();
    bucket.pop_back();
    if (bucket.empty()) buckets_.erase(buckets_.begin());
    return id;
  }

 private:
  using Key = std::pair<Cost, Cost>;
  using Bucket = BudgetVector<NodeId>;

  Budget& budget_;
  std::map<Key, Bucket, std::less<>, BudgetAllocator<std::pair<const Key, Bucket>>> buckets_;
};

/// A*: leaves a path in `run`, or none if no goal can be reached. The path is a cheapest one if the
/// heuristic never overestimates.
///
/// `heuristic(state)` estimates the cost from an open state to a goal, or gives none if it can tell
/// that there is no way. It need not be consistent: a state reached again in fewer steps is opened
/// again. A goal waits in `run` rather than in the open list, and the search ends when it would
/// have been the next to come out.
template <SearchProblem Problem, typename Heuristic, typename State = typename Problem::State>
void a_star(Problem& problem, Heuristic heuristic, Run<State>& run) {
  const State start = problem.start();
  NodePool<State> nodes(start, run.budget());
  LeastDepths depths(problem, run.budget(), run.tree());
  OpenList open(run.budget());
  depths.improve(start, 0);
  if (const std::optional<Cost> h = heuristic(start)) {
    open.push(nodes.root, {problem.penalty(start), 0}, *h);
  }

  while (!open.empty() && run.beats_best(open.lowest_f())) {
    const Cost estimate = open.next_h();
    const NodeId id = open.pop();
    const auto node = nodes[id];
    if (depths.reached_sooner(node.state, node.depth)) continue;

    run.count_expansion(node.state, node.depth, estimate);
    auto successors = problem.successors(node.state);
    for (State child; successors.next(child);) {
      run.count_successor();
      const Status status = problem.status(child);
      const Cost g{problem.penalty(child), node.depth + 1};
      if (status == Status::goal && run.beats_best(g)) {
        run.record({nodes.path_through(id, child), g});
      }
      if (status != Status::open || !depths.improve(child, g.steps)) continue;
      if (const std::optional<Cost> h = heuristic(child)) {
        open.push(nodes.add({child, id, g.steps}), g, *h);
      }
    }
  }
}

}  // namespace catmouse::search
