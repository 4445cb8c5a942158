#pragma once

/// What the textbook searches need to know about a problem, and what they give back.

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace catmouse::search {

/// A path's cost: the lower penalty is better, and then the fewer steps. A problem that only asks
/// for a shortest path leaves every penalty at 0.
struct Cost {
  int penalty = 0;
  int steps = 0;

  friend constexpr auto operator<=>(const Cost&, const Cost&) = default;
  friend constexpr Cost operator+(Cost left, Cost right) {
    return {left.penalty + right.penalty, left.steps + right.steps};
  }
};

enum class Status : std::uint8_t { open, goal, dead_end };

/// - `successors(state)` is a cursor whose `next(child)` fills in one child at a time, and returns
///   false after the last. A state may have far more children than would fit in memory.
/// - `penalty(state)` is the penalty of every path to that state. It never falls along a path.
/// - The start is open, and states are plain values. Unless they are numbered, they are hashed as
///   bytes, and so may have no padding.
template <typename Problem>
concept SearchProblem = requires(Problem problem, typename Problem::State state) {
  { problem.start() } -> std::same_as<typename Problem::State>;
  { problem.status(state) } -> std::same_as<Status>;
  { problem.penalty(state) } -> std::same_as<int>;
  { problem.successors(state).next(state) } -> std::same_as<bool>;
  { state == state } -> std::same_as<bool>;
};

/// A problem that gives each state its own small number, so that an array can replace hashing.
template <typename Problem>
concept NumberedProblem = requires(Problem problem, typename Problem::State state) {
  { problem.number_of(state) } -> std::same_as<std::size_t>;
};

/// A way to a goal.
template <typename State>
struct Path {
  /// The state after each step. The start is left out.
  std::vector<State> states;
  Cost cost;
};

}  // namespace catmouse::search
