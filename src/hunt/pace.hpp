#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "hunt/rules.hpp"

namespace catmouse::hunt {

/// The most cells that one move can cover.
struct Pace {
  int along_one_axis = 0;
  int along_both = 0;

  static Pace of_mouse(const Rules& rules) { return {rules.mouse_speed, 2 * rules.mouse_speed}; }

  static Pace of_cat(const Rules& rules) {
    const Shape& shape = rules.readings.cat_moves;
    const int jump = std::min(shape.jump_length(), Size::max_side);
    Pace pace{jump, jump};
    for (const auto [rows, cols] : shape.offsets()) {
      pace = faster_of(pace,
                       {std::max(std::abs(rows), std::abs(cols)), std::abs(rows) + std::abs(cols)});
    }
    return pace;
  }

  friend Pace faster_of(Pace one, Pace other) {
    return {std::max(one.along_one_axis, other.along_one_axis),
            std::max(one.along_both, other.along_both)};
  }

  /// False only if that many moves are too few.
  bool covers(Cell from, Cell to, std::int64_t moves) const {
    const int rows = std::abs(to.row - from.row);
    const int cols = std::abs(to.col - from.col);
    return std::min(along_one_axis * moves - std::max(rows, cols),
                    along_both * moves - rows - cols) >= 0;
  }
};

}  // namespace catmouse::hunt
