#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "catmouse/grid.hpp"
#include "catmouse/shape.hpp"

namespace catmouse {

constexpr Cell operator+(Cell cell, Offset offset) {
  return {cell.row + offset.rows, cell.col + offset.cols};
}

constexpr Offset operator*(Offset offset, int times) {
  return {offset.rows * times, offset.cols * times};
}

/// North, west, east and south: the reading order of a cell's neighbours.
inline constexpr std::array<Offset, 4> compass{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};

/// The size that "12x30" spells, or "12" for a square. It may still be too small or too large.
std::optional<Size> size_in(std::string_view text);

/// Throws InputError unless each side is from 1 to Size::max_side.
void require_valid(Size size);

/// Throws InputError, naming the `piece` (such as "mouse"), unless the cell is on the board.
void require_inside(Size size, Cell cell, std::string_view piece);

/// How many cells of a grid are floor.
int floor_count(const Grid& grid);

}  // namespace catmouse
