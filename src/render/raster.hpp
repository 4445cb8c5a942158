#pragma once

#include <span>
#include <vector>

#include "catmouse/grid.hpp"
#include "render/heat_map.hpp"

namespace catmouse::render {

/// A picture made of pixels, which are addressed like a board's cells.
class Raster {
 public:
  Raster(Size size, Colour background) : size_(size), pixels_(size.cell_count(), background) {}

  /// Paints as much of a rectangle as lies in the picture.
  void fill(Cell corner, Size extent, Colour colour);

  Size size() const { return size_; }
  /// In reading order.
  std::span<const Colour> pixels() const { return pixels_; }

 private:
  Size size_;
  std::vector<Colour> pixels_;
};

}  // namespace catmouse::render
