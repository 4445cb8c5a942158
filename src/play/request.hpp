#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "catmouse/grid.hpp"

namespace catmouse::play {

/// What a line that the player typed asks for.
enum class Request : std::uint8_t { stay, hint, undo, new_game, quit, help, move };

/// Any line that is not the start of a request's word is taken for a move.
Request request_in(std::string_view line);

/// The cells of a move. Throws InputError, with a suggestion, for a line that has anything else.
std::vector<Cell> cells_typed(std::string_view line, bool xy);

}  // namespace catmouse::play
