#include "core/geometry.hpp"

#include <fmt/format.h>

#include <bit>
#include <charconv>

#include "catmouse/errors.hpp"
#include "core/text.hpp"

namespace catmouse {

std::optional<Size> size_in(std::string_view text) {
  const auto side = [](std::string_view digits) -> std::optional<int> {
    while (digits.starts_with(' ')) digits.remove_prefix(1);
    while (digits.ends_with(' ')) digits.remove_suffix(1);
    int length = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), length);
    if (error != std::errc{} || end != digits.data() + digits.size()) return std::nullopt;
    return length;
  };
  const std::size_t cross = text.find_first_of("xX");
  const auto rows = side(text.substr(0, cross));
  const auto cols = cross == std::string_view::npos ? rows : side(text.substr(cross + 1));
  if (!rows || !cols) return std::nullopt;
  return Size{*rows, *cols};
}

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
