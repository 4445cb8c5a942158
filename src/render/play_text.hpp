#pragma once

/// A hunt in progress, for people.

#include <span>
#include <string>

#include "hunt/match.hpp"
#include "render/text_board.hpp"

namespace catmouse::render {

/// The board with a star on each of the `moves`, or the same in words.
std::string picture(const hunt::State& state, std::span<const Cell> moves,
                    const Terminal& terminal);

/// How a match that is over ended.
std::string describe_result(const hunt::Match& match);

/// "5,4 4,6"
std::string list_cells(std::span<const Cell> cells);

}  // namespace catmouse::render
