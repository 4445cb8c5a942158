#pragma once

#include "catmouse/duel.hpp"
#include "render/raster.hpp"

namespace catmouse::render {

/// Each cell coloured by the share of cat starts that a mouse there beats, above a colour scale.
Raster survey_raster(const duel::Arena& arena, const duel::Survey& survey);

}  // namespace catmouse::render
