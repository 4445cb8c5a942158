#pragma once

/// Games in progress, for the terminal. Each picture marks the `moves` with a star.

#include <span>
#include <string>

#include "catmouse/duel.hpp"
#include "hunt/rules.hpp"
#include "render/text_board.hpp"

namespace catmouse::render {

std::string picture(const duel::Arena& arena, const duel::Position& position,
                    std::span<const Cell> moves, const Terminal& terminal);
std::string picture(const hunt::State& state, std::span<const Cell> moves,
                    const Terminal& terminal);

/// "5,4 4,6"
std::string list_cells(std::span<const Cell> cells);

}  // namespace catmouse::render
