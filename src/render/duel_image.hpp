#pragma once

#include <span>
#include <string>
#include <string_view>

#include "catmouse/duel.hpp"

namespace catmouse::render {

/// The board with a line drawn on it.
std::string line_svg(const duel::Game& game, std::span<const duel::Move> line,
                     std::string_view caption);

}  // namespace catmouse::render
