#include "catmouse/grid.hpp"

#include <fmt/format.h>

#include "core/geometry.hpp"
#include "core/text.hpp"

namespace catmouse {

Grid::Grid(Size size) : size_(size) {
  require_valid(size);
  floor_.assign((size.cell_count() + 63) / 64, ~std::uint64_t{0});
  floor_.back() >>= floor_.size() * 64 - size.cell_count();
}

void Grid::refuse(Cell outside) const {
  throw InputError(fmt::format("{} is outside the {} board", to_text(outside), to_text(size_)));
}

}  // namespace catmouse
