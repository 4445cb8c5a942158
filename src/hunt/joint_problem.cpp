#include "hunt/joint_problem.hpp"

namespace catmouse::hunt {

CatMoves::CatMoves(Size size, const Readings& readings)
    : last_cell_(static_cast<std::uint32_t>(pack({size.rows - 1, size.cols - 1}))) {
  // From the middle of a board twice the size, a cat has every move that it has anywhere.
  const Cell middle{size.rows - 1, size.cols - 1};
  for (const Cell to : legal_moves({2 * size.rows - 1, 2 * size.cols - 1}, readings, middle)) {
    shifts_.push_back(static_cast<Shift>(pack({to.row - middle.row, to.col - middle.col})));
  }
  shifts_.resize(shifts_.size() + 2);
}

}  // namespace catmouse::hunt
