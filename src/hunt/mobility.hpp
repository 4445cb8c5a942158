#pragma once

#include <optional>

#include "catmouse/grid.hpp"
#include "catmouse/shape.hpp"
#include "core/budget.hpp"
#include "hunt/knight.hpp"
#include "hunt/reach_table.hpp"

namespace catmouse::hunt {

/// Where a cat can be, and when, on a board with no walls.
///
/// A knight, a king and a jump have formulas, which need no memory however large the board is.
/// Other leaps fill a table as the questions come, so each thread needs a Mobility of its own, and
/// a question may throw at a limit of the Budget.
class Mobility {
 public:
  Mobility(Size size, const Shape& shape, bool may_pass, Budget& budget);

  /// Whether a cat on `from` can be on `to` after exactly that many moves. A cat with no move
  /// stays.
  bool reaches(Cell from, Cell to, int moves) const {
    if (kind_ != Shape::Kind::knight) return other_reaches(from, to, moves);
    return may_pass_ ? knight_.distance(from, to) <= moves : knight_.reaches(from, to, moves);
  }

 private:
  bool other_reaches(Cell from, Cell to, int moves) const;
  bool king_reaches(int rows, int cols, int moves) const;
  bool jump_reaches(int rows, int cols, int moves) const;

  Size size_;
  Shape::Kind kind_;
  int jump_length_;
  bool may_pass_;
  Knight knight_;
  mutable std::optional<ReachTable> leaps_;
};

}  // namespace catmouse::hunt
