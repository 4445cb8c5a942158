#pragma once

/// Making a grid game smaller by cutting rows or columns out of it.

#include <algorithm>
#include <bit>
#include <optional>
#include <vector>

#include "catmouse/grid.hpp"

namespace catmouse::lab {

struct Cut {
  /// Cell::row or Cell::col.
  int Cell::*axis;
  int first;
  int count;

  /// What is left of a board. None if it lacks those lines, or has no others.
  std::optional<Size> rest_of(Size size) const {
    Cell extent{size.rows, size.cols};
    if (first + count > extent.*axis || count == extent.*axis) return std::nullopt;
    extent.*axis -= count;
    return Size{extent.row, extent.col};
  }

  bool removes(Cell cell) const { return cell.*axis >= first && cell.*axis < first + count; }

  /// Where a cell is on the `rest`. One that is cut out goes to the next line, or the last.
  Cell place(Cell cell, Size rest) const {
    cell.*axis = std::max(cell.*axis - count, std::min(cell.*axis, first));
    return {std::min(cell.row, rest.rows - 1), std::min(cell.col, rest.cols - 1)};
  }
};

/// The widest first. Those of a width run from the far edge, so that none displaces the next.
inline std::vector<Cut> cuts_of(Size size) {
  std::vector<Cut> cuts;
  const int side = std::max(size.rows, size.cols);
  for (auto count = static_cast<int>(std::bit_floor(side / 2U)); count > 0; count /= 2) {
    for (int first = side - count; first >= 0; first -= count) {
      cuts.push_back({&Cell::row, first, count});
      cuts.push_back({&Cell::col, first, count});
    }
  }
  return cuts;
}

}  // namespace catmouse::lab
