#pragma once

#include <utility>
#include <vector>

#include "core/budget_allocator.hpp"
#include "search/run.hpp"
#include "search/seen_states.hpp"

namespace catmouse::search {

/// The path that a depth-first search is on, with the children still to try at each state. It is
/// kept on the heap, because a path can be far too long for the call stack.
template <SearchProblem Problem, typename State = typename Problem::State>
class Descent {
 public:
  /// Expands the start.
  Descent(Problem& problem, Run<State>& run) : problem_(problem), run_(run), frames_(run.budget()) {
    expand(problem.start());
  }

  void expand(const State& state) {
    run_.count_expansion(state, child_depth());
    frames_.push_back({state, problem_.successors(state)});
  }

  /// Generates the next child of the deepest state that has one, and that could still lead to a
  /// better path than the best. Returns false when there is no such state.
  bool next(State& child) {
    for (; !frames_.empty(); frames_.pop_back()) {
      Frame& top = frames_.back();
      if (run_.beats_best(cost_of(top.state)) && top.successors.next(child)) {
        run_.count_successor();
        return true;
      }
    }
    return false;
  }

  int child_depth() const { return static_cast<int>(frames_.size()); }
  Cost cost_of(const State& child) const { return {problem_.penalty(child), child_depth()}; }

  Path<State> path_to(const State& child) const {
    Path<State> path{.cost = cost_of(child)};
    for (std::size_t depth = 1; depth < frames_.size(); ++depth) {
      path.states.push_back(frames_[depth].state);
    }
    path.states.push_back(child);
    return path;
  }

 private:
  struct Frame {
    State state;
    decltype(std::declval<Problem&>().successors(std::declval<State>())) successors;
  };

  Problem& problem_;
  Run<State>& run_;
  BudgetVector<Frame> frames_;
};

/// Depth-first search: leaves the first path that it finds in `run`, or none if no goal can be
/// reached. The path need not be a cheap one.
template <SearchProblem Problem, typename State = typename Problem::State>
void depth_first(Problem& problem, Run<State>& run) {
  SeenStates seen(problem, run.budget(), run.tree());
  seen.insert(problem.start());

  Descent descent(problem, run);
  for (State child; descent.next(child);) {
    const Status status = problem.status(child);
    if (status == Status::goal) return run.record(descent.path_to(child));
    if (status == Status::open && seen.insert(child)) descent.expand(child);
  }
}

}  // namespace catmouse::search
