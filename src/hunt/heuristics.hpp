#pragma once

/// Estimates for A* of what it will still cost to catch every mouse.

#include <functional>
#include <optional>
#include <span>

#include "hunt/mobility.hpp"
#include "hunt/world_graph.hpp"

namespace catmouse::hunt {

/// The most that a gap between a cat and a mouse can close in one move.
struct Closing {
  explicit Closing(const Rules& rules);

  /// In rows, or in columns.
  int along_one_axis = 0;
  /// In rows and columns together.
  int along_both = 0;
};

/// What a heuristic may look at: a state in which the game is not over, and the mice's future.
struct Outlook {
  std::span<const Cell> cats;
  WorldId world;
  WorldGraph& worlds;
  const Mobility& mobility;
  Closing closing;
  /// For a heuristic that may take long to check.
  const Budget& budget;
};

/// The cheese and the moves still to come, or none if the cats can no longer win.
using Estimate = std::optional<Cost>;

struct Heuristic {
  std::function<Estimate(const Outlook&)> estimate;
  /// Whether no winning plan ever eats less cheese, or takes fewer moves, than it estimates, under
  /// any rules.
  bool admissible = false;
};

namespace heuristics {

/// How soon the widest gap between a mouse and the cats could close, if both sides ran at each
/// other. It knows nothing of the cheese.
Estimate gap(const Outlook& outlook);

/// The first move on which a cat can stand where it would catch a mouse, and the cheese eaten
/// before it. With one mouse the moves are exact.
Estimate intercept(const Outlook& outlook);

/// The average of gap() and intercept(), rounded down.
Estimate mean(const Outlook& outlook);

/// The straight line to the farthest mouse, in knight's leaps of length sqrt(5). It overestimates,
/// because it forgets that the mouse may be running toward the cat.
Estimate euclid(const Outlook& outlook);

}  // namespace heuristics
}  // namespace catmouse::hunt
