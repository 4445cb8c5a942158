#include "catmouse/grid.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/geometry.hpp"
#include "core/text.hpp"

namespace catmouse {

Grid::Grid(Size size) : Grid(size, {}) {}

Grid::Grid(Size size, std::vector<std::uint64_t> floor_bits)
    : size_(size), floor_(std::move(floor_bits)) {
  require_valid(size);
  floor_.resize((size.cell_count() + 63) / 64, ~std::uint64_t{0});
  floor_.back() &= ~std::uint64_t{0} >> (floor_.size() * 64 - size.cell_count());
}

void Grid::refuse(Cell outside) const {
  throw InputError(fmt::format("{} is outside the {} board", to_text(outside), to_text(size_)));
}

}  // namespace catmouse
