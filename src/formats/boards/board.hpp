#pragma once

/// A board as it was written down, before it is known to be a valid game.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "catmouse/errors.hpp"
#include "catmouse/grid.hpp"

namespace catmouse::formats {

enum class GameKind : std::uint8_t { duel, hunt };

/// A turn limit that was stated: a number of turns, or `none`.
struct TurnLimit {
  std::optional<int> turns;

  friend bool operator==(const TurnLimit&, const TurnLimit&) = default;
};

/// The settings that were stated.
struct Settings {
  std::optional<GameKind> game;
  std::optional<int> cat_jump;
  std::optional<int> mouse_jump;
  std::optional<TurnLimit> turn_limit;
  std::optional<Side> to_move;
  std::optional<int> mouse_speed;
};

struct Pieces {
  std::vector<Cell> mice;
  std::vector<Cell> cats;
  std::vector<Cell> food;
};

struct Board {
  Grid grid;
  Pieces pieces;
  Settings settings;
  /// The `id` of a JSON input, as JSON text; empty if it had none.
  std::string id;
  /// The line on which the board begins. The file is the reader's.
  std::int64_t line = 0;
};

/// What flags lay over every board: a stated setting wins, and pieces replace all of their kind.
struct Overrides {
  Settings settings;
  Pieces pieces;
};

}  // namespace catmouse::formats
