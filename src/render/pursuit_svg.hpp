#pragma once

#include <span>
#include <string>
#include <string_view>

#include "catmouse/pursuit.hpp"

namespace catmouse::render {

/// A game on a grid, with each piece's route and the turns numbered along it.
std::string line_svg(const pursuit::Game& game, std::span<const pursuit::Move> line,
                     std::string_view caption);

}  // namespace catmouse::render
