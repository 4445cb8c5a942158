#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "hunt/reach/forecast.hpp"
#include "hunt/reach/schedule.hpp"

namespace catmouse::hunt::reach {

/// One history of the mice, up to just before a meal.
struct Branch {
  Branch(const State& start, const Pack& pack, Effort& effort)
      : schedule(effort.budget()), forecast(start, pack, effort), holes(effort.budget()) {}

  /// Its holes, cheeses and steps, which are most of a large branch's memory.
  std::size_t weight() const {
    return holes.size() + forecast.cheese_left() + forecast.step_count();
  }

  Schedule schedule;
  Forecast forecast;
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

}  // namespace catmouse::hunt::reach
