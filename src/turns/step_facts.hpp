#pragma once

/// What can be seen on the board after one of the winner's moves, by the rules alone.

#include <optional>

#include "turns/strategy_tree.hpp"

namespace catmouse::turns {

/// Each fact holds for all of a step's replies. A distance is the
/// fewest moves with the other side ignored, and is none if there is no path or it is far.
struct StepFacts {
  bool takes_food = false;
  std::optional<int> mouse_to_food;
  /// Also none where food is nothing to a cat.
  std::optional<int> cats_to_food;
  std::optional<int> cats_to_mouse;
  /// The most moves that the mouse has to places that no cat holds or can move to.
  int safe_moves = 0;
  /// Whether the mouse has just made a move that is no nearer the food.
  bool is_detour = false;
  /// Whether a cat holds or can move to each place that would bring the mouse nearer the food:
  /// before the mouse's answer, or after the cats'.
  bool way_is_guarded = false;
};

StepFacts facts_of(const Rules& rules, const StrategyTree& tree, const Step& step);

}  // namespace catmouse::turns
