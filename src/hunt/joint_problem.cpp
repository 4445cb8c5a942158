#include "hunt/joint_problem.hpp"

namespace catmouse::hunt {

std::vector<Offset> cat_offsets(Size size, const Readings& readings) {
  // From the middle of a board twice the size, a cat has every move that it has anywhere.
  const Cell middle{size.rows - 1, size.cols - 1};
  const std::vector<Cell> landings =
      legal_moves({2 * size.rows - 1, 2 * size.cols - 1}, readings, middle);
  std::vector<Offset> offsets;
  offsets.reserve(landings.size());
  for (const Cell to : landings) offsets.push_back({to.row - middle.row, to.col - middle.col});
  return offsets;
}

CatMoves::CatMoves(Size size, const Readings& readings)
    : last_cell_(static_cast<std::uint32_t>(pack({size.rows - 1, size.cols - 1}))) {
  for (const auto [rows, cols] : cat_offsets(size, readings)) {
    shifts_.push_back(static_cast<Shift>(pack({rows, cols})));
  }
  shifts_.resize(shifts_.size() + 2);
}

}  // namespace catmouse::hunt
