#pragma once

#include <string>

#include "catmouse/hunt.hpp"

namespace catmouse::render {

/// The board, every route and the captures, as an SVG document.
std::string to_svg(const hunt::Game& game, const hunt::Solution& solution);

}  // namespace catmouse::render
