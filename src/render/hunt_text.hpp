#pragma once

/// The hunt's results for people.

#include <string>
#include <string_view>

#include "catmouse/hunt.hpp"
#include "hunt/check.hpp"
#include "render/text_board.hpp"

namespace catmouse::render {

/// The answer, the board with the routes if it fits, the moves and the node counts.
std::string describe(const hunt::Game& game, const hunt::Solution& solution,
                     const Terminal& terminal);

/// The line that heads a list of grades: what the best plan costs.
std::string describe_best(const hunt::Solution& best);

/// One plan's line in that list.
std::string describe(std::string_view file, const hunt::Grade& grade, const hunt::Solution& best,
                     const Terminal& terminal);

}  // namespace catmouse::render
