#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "hunt/reach/scheduler.hpp"
#include "hunt/solve.hpp"

namespace catmouse::hunt::reach {

/// One history of the mice, up to just before a meal.
struct Branch {
  Branch(const State& start, const Pack& pack, Effort& effort)
      : forecast(start, pack, effort), schedule(effort.budget()), holes(effort.budget()) {}

  Forecast forecast;
  Schedule schedule;
  /// The chances on the legs that the mice were left to finish, which no cat may take.
  BudgetVector<Waypoint> holes;
  /// The moves that the world has been stepped through.
  int moves = 0;
};

/// A piece of the search, and what came of it.
struct Task {
  static constexpr Cost no_bound{.cheese_eaten = std::numeric_limits<int>::max()};

  Branch branch;
  Effort effort;
  /// Only plans that cost less are of interest. It falls to the cost of each one found.
  Cost bound = no_bound;
  /// The Effort after which the rest of the work is handed back. The first dive is never cut short.
  std::uint64_t allowance = 0;
  /// Whether to make sure that a capture is impossible before going without it.
  bool thorough = true;

  std::optional<Plan> plan;
  /// The branches handed back, in the order in which they would have been searched.
  std::vector<Branch> unfinished;
};

/// Searches one task, depth first, with branch and bound.
class Explorer {
 public:
  Explorer(const Pack& pack, Task& task, const Observer& observer);

  void run() { explore(task_.branch, 0); }

 private:
  void explore(Branch& branch, std::size_t depth);
  bool can_beat_bound(Branch& branch);
  void step_world_to(int move, Branch& branch);
  void try_catching(int mouse, const Branch& branch, std::size_t depth);
  void finish(Branch& branch);
  void show(const Branch& branch);

  const Pack& pack_;
  Task& task_;
  const Observer& observer_;
  Effort& effort_;
  Scheduler scheduler_;
  bool backtracked_ = false;
  /// A branch for each depth, kept so that copying into it needs no allocation.
  std::vector<Branch> scratch_;
};

}  // namespace catmouse::hunt::reach
