#include "hunt/mobility.hpp"

#include <algorithm>
#include <cstdlib>

namespace catmouse::hunt {

Mobility::Mobility(Size size, const Shape& shape, bool may_pass, Budget& budget)
    : size_(size),
      shape_(shape),
      kind_(shape.kind()),
      jump_length_(std::clamp(shape.jump_length(), 1, Size::max_side)),
      may_pass_(may_pass || size.cell_count() == 1),
      knight_(size) {
  // On a single line, a king is a jump of 1.
  if (kind_ == Shape::Kind::king && std::min(size.rows, size.cols) == 1) kind_ = Shape::Kind::jump;
  if (kind_ == Shape::Kind::leaps) leaps_.emplace(size, shape.offsets(), may_pass, budget);
}

bool Mobility::cramped() const {
  return knight_.narrow() || (leaps_ && !may_pass_ && shape_.offsets().size() <= 4);
}

bool Mobility::may_stay(Cell cell) const {
  const auto is_inside = [&](Offset leap) { return size_.contains(cell + leap); };
  return may_pass_ ||
         (shape_.kind() != Shape::Kind::jump && std::ranges::none_of(shape_.offsets(), is_inside));
}

bool Mobility::other_reaches(Cell from, Cell to, int moves) const {
  if (leaps_) return leaps_->reaches(from, to, moves);
  const int rows = std::abs(to.row - from.row);
  const int cols = std::abs(to.col - from.col);
  return kind_ == Shape::Kind::king ? king_reaches(rows, cols, moves)
                                    : jump_reaches(rows, cols, moves);
}

/// Any step can be made in two, so all that a king cannot do is to stand still for one move.
bool Mobility::king_reaches(int rows, int cols, int moves) const {
  const int distance = std::max(rows, cols);
  return distance <= moves && (may_pass_ || distance != 0 || moves != 1);
}

bool Mobility::jump_reaches(int rows, int cols, int moves) const {
  const auto jumps = [&](int cells) { return (cells + jump_length_ - 1) / jump_length_; };
  const int spare = moves - jumps(rows) - jumps(cols);
  if (spare < 0) return false;
  if (may_pass_ || spare % 2 == 0) return true;
  // An odd move is used up among three cells in a line: by splitting a jump, or going round them.
  const auto has_room = [&](int side, int gap) { return side >= 3 && (gap > 0 || spare >= 3); };
  return jump_length_ > 1 && (has_room(size_.rows, rows) || has_room(size_.cols, cols));
}

}  // namespace catmouse::hunt
