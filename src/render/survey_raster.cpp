#include "render/survey_raster.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/geometry.hpp"

namespace catmouse::render {
namespace {

constexpr Colour wall_colour{40, 44, 54};
constexpr Colour food_colour{255, 216, 77};
constexpr Colour paper{255, 255, 255};

}  // namespace

Raster survey_raster(const duel::Arena& arena, const duel::Survey& survey) {
  const Size size = arena.grid.size();
  const int cell = std::clamp(1024 / std::max(size.rows, size.cols), 1, 64);
  constexpr int gap = 8;
  constexpr int scale_height = 16;
  const int width = size.cols * cell;
  Raster raster({size.rows * cell + gap + scale_height, width}, paper);

  const std::vector<double> shares = shares_won(arena, survey.wins_by_mouse_cell);
  for (int index = 0; index < size.cell_count(); ++index) {
    const Cell at = size.cell_at(index);
    raster.fill({at.row * cell, at.col * cell}, {cell, cell},
                std::isnan(shares[index]) ? wall_colour : colour_of_share(shares[index]));
  }
  const int marker = std::max(cell, 14);
  const Cell corner{arena.food.row * cell - (marker - cell) / 2,
                    arena.food.col * cell - (marker - cell) / 2};
  raster.fill(corner, {marker, marker}, wall_colour);
  raster.fill(corner + Offset{2, 2}, {marker - 4, marker - 4}, food_colour);
  for (int col = 0; col < width; ++col) {
    raster.fill({size.rows * cell + gap, col}, {scale_height, 1},
                colour_of_share((col + 0.5) / width));
  }
  return raster;
}

}  // namespace catmouse::render
