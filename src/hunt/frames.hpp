#pragma once

/// Follows a game with one cat through the pictures of its board that a program printed.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "catmouse/hunt.hpp"

namespace catmouse::hunt {

/// What one picture shows, in reading order. A piece may be hidden under another.
struct Frame {
  std::optional<Cell> cat;
  std::vector<Cell> mice;
  std::vector<Cell> cheeses;
  /// Where it begins in its text.
  std::int64_t line = 0;

  bool looks_like(const Frame& other) const {
    return cat == other.cat && mice == other.mice && cheeses == other.cheeses;
  }
};

/// The cat's moves in the frames after the first, which shows the game's start. A program may print
/// a frame for each move, or one for each half of a move.
///
/// A cat that is not shown is under a mouse, or else under a cheese, that it could have reached.
/// Throws InputError, with the frame's line, if there is none.
Plan plan_shown(const Game& game, std::span<const Frame> frames);

/// A warning, with its line, of the first frame whose mice are not where the rules put them.
std::optional<Warning> first_stray_mouse(const Game& game, std::span<const Frame> frames);

}  // namespace catmouse::hunt
