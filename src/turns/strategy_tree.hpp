#pragma once

/// The winner's strategy, in a form that a person can read.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "turns/match.hpp"
#include "turns/rules.hpp"
#include "turns/values.hpp"

namespace catmouse::turns {

/// The places of all one side's pieces.
using Places = std::vector<int>;

/// One of the winner's moves, and all the replies that it answers. They stay together in the steps
/// below it, which keeps a tree narrow.
struct Step {
  /// The step that it follows, if any.
  std::optional<std::size_t> parent;
  /// Which of the winner's moves it is, from 1.
  int depth = 1;
  /// The turn on which that move is made.
  int turn = 1;
  /// Where the other side has gone, in rising order. On the tree's first turn, where it starts.
  std::vector<Places> replies;
  Places from;
  /// Empty for the replies that put the mouse on a cat, or where one takes it next.
  Places answer;
  /// The worst that the winner can come to from here, with turns counted from the start.
  std::optional<Forced> outcome;
  /// The earlier steps that have shown these positions already, if they all have been.
  std::vector<std::size_t> shown_in;

  enum class Sequel : std::uint8_t { steps, ending, turn_limit, shown, cut };
  Sequel sequel = Sequel::steps;
};

struct StrategyTree {
  /// The winner under the turn limit. In a pursuit's standoff it is the mouse, which escapes.
  Side side = Side::mouse;
  /// The start's value.
  std::optional<Forced> forced;
  int depth = 0;
  /// Turns are counted from the game's start, even in a tree that begins later.
  int first_turn = 1;
  /// Each is followed by those below it. Empty if the game is over.
  std::vector<Step> steps;

  /// Whether no step was cut off at the depth.
  bool is_complete() const;
  /// The position in which that side is to move.
  Position position_of(const Places& own, const Places& other, Side to_move) const;
};

/// Every answer is a best move. It follows so many of the winner's moves, or by default as many as
/// fit a screen.
StrategyTree strategy_tree(const Rules& rules, Values& values, std::optional<int> depth,
                           Budget& budget);

/// One level of the tree, from where a match under those rules stands after its last whole turn.
StrategyTree next_steps(const Rules& rules, const Match& match, Values& values, Budget& budget);

}  // namespace catmouse::turns
