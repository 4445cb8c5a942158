#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "catmouse/grid.hpp"

namespace catmouse::cli {

/// One line that a player typed.
struct Request {
  enum class Kind : std::uint8_t { move, hint, undo, new_game, quit, help };

  Kind kind = Kind::move;
  /// For a move: none for "stay".
  std::vector<Cell> cells;
};

/// Throws InputError, with a suggestion, for a line that means nothing.
Request parse_request(std::string_view line, bool xy);

}  // namespace catmouse::cli
