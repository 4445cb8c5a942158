#include "render/raster.hpp"

#include <algorithm>

namespace catmouse::render {

void Raster::fill(Cell corner, Size extent, Colour colour) {
  const int bottom = std::min(size_.rows, corner.row + extent.rows);
  const int right = std::min(size_.cols, corner.col + extent.cols);
  for (int row = std::max(0, corner.row); row < bottom; ++row) {
    for (int col = std::max(0, corner.col); col < right; ++col) {
      pixels_[size_.index_of({row, col})] = colour;
    }
  }
}

}  // namespace catmouse::render
