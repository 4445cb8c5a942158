#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "catmouse/grid.hpp"

namespace catmouse::hunt {

/// The fewest leaps that cover so many rows and columns, both 0 or more, on a board with no edges.
constexpr int open_plane_distance(int rows, int cols) {
  const int along = std::max(rows, cols);
  const int across = std::min(rows, cols);
  if (along == 1 && across == 0) return 3;
  if (along == 2 && across == 2) return 4;
  // A leap covers at most 2 along one axis and 3 along both, and always changes the cell's colour.
  const int least = std::max((along + 1) / 2, (along + across + 2) / 3);
  return least + (least + along + across) % 2;
}

/// Where a cat can be, and when, on an empty board. Every answer takes constant time, and nothing
/// is set up for the board, however large it is.
class Knight {
 public:
  /// The distance between cells that no leaps join: more than any game has moves.
  static constexpr int unreachable = 1 << 30;

  explicit Knight(Size size) : size_(size), narrow_(std::min(size.rows, size.cols) <= max_narrow) {}

  Size size() const { return size_; }
  /// Whether the board is so thin that its edges lengthen many ways, and hem the cats in.
  bool narrow() const { return narrow_; }

  /// The fewest leaps from one cell to another.
  [[gnu::always_inline]] int distance(Cell from, Cell to) const {
    if (narrow_) return narrow_distance(from, to);
    const int rows = std::abs(from.row - to.row);
    const int cols = std::abs(from.col - to.col);
    if (rows >= tabled || cols >= tabled) return open_plane_distance(rows, cols);
    // On a wide board the edges matter only here: both ways of two leaps leave the board.
    if (rows == 1 && cols == 1 && (is_corner(from) || is_corner(to))) return 4;
    return nearby[rows][cols];
  }

  /// Whether `to` is in the reach set of a cat on `from` after exactly that many moves. Spare moves
  /// are used up in pairs, by leaping away and back.
  [[gnu::always_inline]] bool reaches(Cell from, Cell to, int moves) const {
    const int spare = moves - distance(from, to);
    if (narrow_ && spare > 0 && is_stuck(from)) return true;
    // Neither negative nor odd, in one test: a branch on either would be a coin toss.
    return (static_cast<unsigned>(spare) & 0x80000001U) == 0;
  }

  /// Whether a cat there has no leap, and so stays for ever.
  bool is_stuck(Cell cell) const;

  static constexpr int max_narrow = 4;

 private:
  static constexpr int tabled = 64;
  static const std::array<std::array<std::uint8_t, tabled>, tabled> nearby;

  bool is_corner(Cell cell) const {
    return (cell.row == 0 || cell.row == size_.rows - 1) &&
           (cell.col == 0 || cell.col == size_.cols - 1);
  }
  int narrow_distance(Cell from, Cell to) const;

  Size size_;
  bool narrow_;
};

}  // namespace catmouse::hunt
