#pragma once

/// A hunt in the middle of a game: stepping it by the rules, as a search of your own would, and
/// solving it from there.
///
/// Each function throws InputError for a game or a state that breaks the rules.

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "catmouse/hunt.hpp"

namespace catmouse::hunt {

/// Every setting of a Game, as one value.
struct Rules {
  int mouse_speed = 1;
  Readings readings{};

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// The part of a game that the mice's half of a move changes.
struct World {
  /// None for a mouse that has been caught.
  std::vector<std::optional<Cell>> mice;
  /// The cheese that is left, in the game's order.
  std::vector<Cell> cheeses;
  /// Under MouseTarget::keep, the cheese that each mouse is making for, or none if it has yet to
  /// pick one. Otherwise empty.
  std::vector<std::optional<Cell>> targets{};

  friend bool operator==(const World&, const World&) = default;
};

/// A game between two moves. Pieces may share cells, but no free mouse is on a cheese or a cat.
struct State {
  Size size;
  Rules rules;
  std::vector<Cell> cats;
  World world;

  friend bool operator==(const State&, const State&) = default;
};

State first_state(const Game& game);

/// Who has won, if the game has ended.
std::optional<Side> winner_of(const State& state);

/// Where the cat with that index, from 0, may go, in reading order: nowhere, once the game is over.
std::vector<Cell> legal_moves(const State& state, std::size_t cat);

/// The state after a move in which the cats go to these cells, and the mice reply. Throws
/// InputError, saying what is wrong, if the game is over or the move is illegal.
State next_state(State state, std::span<const Cell> cats);

/// As solve() for a game. Moves and cheese are counted from the state, so one that the cats have
/// already won gives an empty plan.
Solution solve_from(const State& state, const Options& options = {}, const Limits& limits = {});

}  // namespace catmouse::hunt
