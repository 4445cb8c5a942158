#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

namespace catmouse {

/// A cell, counted from 0 at the top left. Cells compare in reading order.
struct Cell {
  int row = 0;
  int col = 0;

  friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
};

/// The extent of a board.
struct Size {
  /// The most rows, and the most columns, that a board may have.
  static constexpr int max_side = 4096;

  int rows = 0;
  int cols = 0;

  constexpr int cell_count() const { return rows * cols; }
  constexpr bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
  }
  /// A cell's place in reading order.
  constexpr int index_of(Cell cell) const { return cell.row * cols + cell.col; }
  constexpr Cell cell_at(int index) const { return {index / cols, index % cols}; }

  friend constexpr auto operator<=>(const Size&, const Size&) = default;
};

/// The two sides of every game.
enum class Side : std::uint8_t { mouse, cat };

constexpr Side opponent(Side side) { return side == Side::mouse ? Side::cat : Side::mouse; }

/// Which cells of a board are floor and which are walls.
class Grid {
 public:
  /// A grid with no cells.
  Grid() = default;
  /// A grid that is all floor. Throws InputError unless each side is from 1 to Size::max_side.
  explicit Grid(Size size);
  /// A grid from bits laid out as floor_bits() has them. Cells beyond the last word are floor.
  Grid(Size size, std::vector<std::uint64_t> floor_bits);

  Size size() const { return size_; }
  /// False for a wall, and for a cell off the board.
  bool is_floor(Cell cell) const {
    if (!size_.contains(cell)) return false;
    const auto index = static_cast<unsigned>(size_.index_of(cell));
    return (floor_[index / 64] >> (index % 64) & 1U) != 0;
  }
  /// Builds or removes a wall. Throws InputError for a cell off the board.
  void set_wall(Cell cell, bool wall = true) {
    if (!size_.contains(cell)) refuse(cell);
    const auto index = static_cast<unsigned>(size_.index_of(cell));
    const std::uint64_t bit = std::uint64_t{1} << (index % 64);
    floor_[index / 64] = (floor_[index / 64] & ~bit) | (wall ? 0 : bit);
  }
  /// The floor as bits: the cell with index `i` is bit `i % 64` of word `i / 64`.
  std::span<const std::uint64_t> floor_bits() const { return floor_; }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  [[noreturn]] void refuse(Cell outside) const;

  Size size_;
  std::vector<std::uint64_t> floor_;
};

}  // namespace catmouse
