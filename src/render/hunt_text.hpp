#pragma once

/// The hunt's results for people.

#include <string>

#include "catmouse/hunt.hpp"
#include "render/text_board.hpp"

namespace catmouse::render {

/// The answer, the board with the routes if it fits, the moves and the node counts.
std::string describe(const hunt::Game& game, const hunt::Solution& solution,
                     const Terminal& terminal);

}  // namespace catmouse::render
