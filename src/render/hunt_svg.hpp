#pragma once

#include <string>
#include <string_view>

#include "render/hunt_story.hpp"

namespace catmouse::render {

/// The board, every route and the captures, as an SVG document.
std::string to_svg(const hunt::Game& game, const hunt::Solution& solution);
/// The same from any state, whose story it must be.
std::string to_svg(const hunt::State& start, HuntStory story, std::string_view caption);

}  // namespace catmouse::render
