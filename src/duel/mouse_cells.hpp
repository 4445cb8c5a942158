#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "catmouse/duel.hpp"
#include "core/budget_allocator.hpp"

namespace catmouse::duel {

/// A mouse cell's place in the tables.
enum class MouseRow : int {};

constexpr std::size_t index_of(MouseRow row) { return static_cast<std::size_t>(row); }

/// The mouse cells that a sweep keeps a row for, and the jumps between them.
class MouseCells {
 public:
  /// Rows are numbered in the order of the cell indices given. No jump may lead out of those.
  MouseCells(const Arena& arena, std::span<const int> indices, Budget& budget);

  std::size_t count() const { return cell_by_row_.size(); }
  int cell_index(MouseRow row) const { return cell_by_row_[index_of(row)]; }
  std::optional<MouseRow> row_of(Cell cell) const {
    const MouseRow row = row_by_cell_[size_.index_of(cell)];
    return row == no_row ? std::nullopt : std::optional(row);
  }

  /// No row has more neighbours than this.
  int most_neighbours() const { return most_neighbours_; }

  /// Calls `visit(neighbour, true)` with each row one jump away, and `visit(any row, false)` for
  /// some of the jumps that a wall stops. Walls come in no pattern, so a branch would cost more.
  template <typename Visit>
  void for_each_try(MouseRow row, Visit visit) const {
    const int from = cell_index(row);
    const MouseRow* const here = &row_by_cell_[from];
    const Room room = room_[from];
    const std::ptrdiff_t cols = size_.cols;
    const int longest = std::max({room.north, room.west, room.east, room.south});
    for (int length = 1; length <= longest; ++length) {
      const auto attempt = [&](std::ptrdiff_t step, int most) {
        visit(here[step * std::min(length, most)], length <= most);
      };
      attempt(-cols, room.north);
      attempt(-1, room.west);
      attempt(1, room.east);
      attempt(cols, room.south);
    }
  }

  /// Calls `visit` with each row one jump away.
  template <typename Visit>
  void for_each_neighbour(MouseRow row, Visit visit) const {
    for_each_try(row, [&](MouseRow to, bool legal) {
      if (legal) visit(to);
    });
  }

 private:
  static constexpr MouseRow no_row{-1};

  /// How far the mouse can jump from a cell.
  struct Room {
    std::uint16_t north;
    std::uint16_t west;
    std::uint16_t east;
    std::uint16_t south;
  };

  Size size_;
  int most_neighbours_;
  BudgetVector<int> cell_by_row_;
  BudgetVector<MouseRow> row_by_cell_;
  BudgetVector<Room> room_;
};

}  // namespace catmouse::duel
