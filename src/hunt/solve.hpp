#pragma once

/// The table of searches, and the ways of running one that the front ends need.

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "catmouse/hunt.hpp"
#include "core/budget.hpp"
#include "hunt/heuristics.hpp"
#include "hunt/rules.hpp"

namespace catmouse::hunt {

constexpr Cost operator+(Cost first, Cost second) {
  return {first.cheese_eaten + second.cheese_eaten, first.moves + second.moves};
}

enum class Algorithm : std::uint8_t { reach, breadth_first, depth_first, deepening, a_star };

struct Search {
  std::string_view name;
  std::string_view description;
  Algorithm algorithm;
  /// For A* only.
  Heuristic heuristic{};

  /// Whether the plan that it ends with always has the least cost.
  bool optimal() const;
};

/// Every search, with the default first.
std::span<const Search> searches();

/// The search with that name or alias. Throws InputError, suggesting the nearest name, if none has.
const Search& search_named(std::string_view name);

/// A node, at the moment that it is expanded.
struct Expansion {
  /// The moves that lead to it: 0 for the start.
  int move = 0;
  /// Each cat's cell. For `reach`, every cell in any cat's set, in reading order.
  std::span<const Cell> cells;
  // Only the textbook searches give the rest.
  const State* state = nullptr;
  int cheese_eaten = 0;
  /// A*'s `h`. Its cheese is 0 unless the search weighs cheese.
  std::optional<Cost> estimate{};
};

/// Told of every expansion, in order, on the calling thread. It may throw to stop the search.
using Observer = std::function<void(const Expansion&)>;

/// As solve_from(), with an observer.
Solution solve(const State& state, const Options& options = {}, const Limits& limits = {},
               const Observer& observer = {});
/// The same, as one part of some larger work whose limits are already running down.
Solution solve(const State& state, const Options& options, Budget& budget,
               const Observer& observer = {});
/// The same, with a search that need not be in the table.
Solution solve(const State& state, const Search& search, bool tree, Budget& budget,
               const Observer& observer = {});

}  // namespace catmouse::hunt
