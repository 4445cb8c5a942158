#pragma once

#include <string>

#include "catmouse/grid.hpp"
#include "catmouse/shape.hpp"
#include "core/geometry.hpp"

namespace catmouse {

/// "jump:2", "king" or "leaps:-2,1/1,0"
std::string to_text(const Shape& shape);

/// Calls `visit` with each cell that the shape takes a piece to, in reading order.
/// `is_floor` must be false off the board.
template <typename IsFloor, typename Visit>
void for_each_landing(const Shape& shape, Cell from, IsFloor is_floor, Visit visit) {
  for (const Offset offset : shape.offsets()) {
    if (is_floor(from + offset)) visit(from + offset);
  }
  for (const Offset direction : compass) {
    int clear = 0;
    while (clear < shape.jump_length() && is_floor(from + direction * (clear + 1))) ++clear;
    const bool backward = direction < Offset{};
    for (int step = 0; step < clear; ++step) {
      visit(from + direction * (backward ? clear - step : step + 1));
    }
  }
}

}  // namespace catmouse
