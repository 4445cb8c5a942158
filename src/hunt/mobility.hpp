#pragma once

#include <optional>

#include "catmouse/grid.hpp"
#include "catmouse/shape.hpp"
#include "core/budget.hpp"
#include "core/shape.hpp"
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
  [[gnu::always_inline]] bool reaches(Cell from, Cell to, int moves) const {
    if (kind_ != Shape::Kind::knight) return other_reaches(from, to, moves);
    return may_pass_ ? knight_.distance(from, to) <= moves : knight_.reaches(from, to, moves);
  }

  /// Calls `visit` with each cell that a cat on `from` may be on one move later.
  template <typename Visit>
  void for_each_destination(Cell from, Visit visit) const {
    for_each_landing(
        shape_, from, [&](Cell cell) { return size_.contains(cell); }, visit);
    if (may_stay(from)) visit(from);
  }

  /// Calls `visit` with each cell that a cat on `to` may have been on one move before.
  template <typename Visit>
  void for_each_origin(Cell to, Visit visit) const {
    if (!leaps_) return for_each_destination(to, visit);
    for (const Offset leap : shape_.offsets()) {
      if (size_.contains(to + leap * -1)) visit(to + leap * -1);
    }
    if (may_stay(to)) visit(to);
  }

  Size size() const { return size_; }
  /// Whether a cat has so few ways to go that one cell to avoid will often block them all.
  bool cramped() const;

 private:
  bool may_stay(Cell cell) const;
  bool other_reaches(Cell from, Cell to, int moves) const;
  bool king_reaches(int rows, int cols, int moves) const;
  bool jump_reaches(int rows, int cols, int moves) const;

  Size size_;
  Shape shape_;
  Shape::Kind kind_;
  int jump_length_;
  bool may_pass_;
  Knight knight_;
  mutable std::optional<ReachTable> leaps_;
};

}  // namespace catmouse::hunt
