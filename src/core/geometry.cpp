#include "core/geometry.hpp"

#include <fmt/format.h>

#include <bit>

#include "catmouse/errors.hpp"
#include "core/text.hpp"

namespace catmouse {

void require_valid(Size size) {
  const auto fits = [](int side) { return side >= 1 && side <= Size::max_side; };
  if (fits(size.rows) && fits(size.cols)) return;
  throw InputError(fmt::format("the board is {}, but rows and columns must each be from 1 to {}",
                               to_text(size), Size::max_side));
}

void require_inside(Size size, Cell cell, std::string_view piece) {
  if (size.contains(cell)) return;
  throw InputError(
      fmt::format("the {} at {} is outside the {} board (a cell is row,column, counted from 0)",
                  piece, to_text(cell), to_text(size)));
}

int floor_count(const Grid& grid) {
  int count = 0;
  for (const std::uint64_t word : grid.floor_bits()) count += std::popcount(word);
  return count;
}

}  // namespace catmouse
