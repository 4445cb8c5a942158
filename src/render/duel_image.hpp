#pragma once

#include <span>
#include <string>
#include <string_view>

#include "catmouse/duel.hpp"

namespace catmouse::render {

/// The board with a line drawn on it.
std::string line_svg(const duel::Game& game, std::span<const duel::Move> line,
                     std::string_view caption);

/// Each cell coloured by the share of cat starts that a mouse there beats, above a colour scale.
std::string survey_png(const duel::Arena& arena, const duel::Survey& survey);

}  // namespace catmouse::render
