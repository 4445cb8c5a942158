#pragma once

#include <string>

#include "catmouse/duel.hpp"

namespace catmouse::render {

/// Each cell coloured by the share of cat starts that a mouse there beats, above a colour scale.
std::string survey_png(const duel::Arena& arena, const duel::Survey& survey);

}  // namespace catmouse::render
