#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "catmouse/duel.hpp"
#include "core/budget_allocator.hpp"

namespace catmouse::duel {

/// A mouse cell's place in the tables.
enum class Row : int {};

constexpr std::size_t index_of(Row row) { return static_cast<std::size_t>(row); }

/// The mouse cells that a sweep keeps a row for, and the jumps between them.
class MouseCells {
 public:
  /// Rows are numbered in the order of the cell indices given.
  MouseCells(const Arena& arena, std::span<const int> indices, Budget& budget);

  std::size_t count() const { return rows_.size(); }
  int cell_index(Row row) const { return rows_[index_of(row)].cell_index; }
  std::optional<Row> row_of(Cell cell) const {
    const Row row = row_by_cell_[size_.index_of(cell)];
    return row == no_row ? std::nullopt : std::optional(row);
  }

  /// Calls `visit` with each row one jump away.
  template <typename Visit>
  void for_each_neighbour(Row row, Visit visit) const {
    const auto& [cell_index, jumps] = rows_[index_of(row)];
    for (std::size_t direction = 0; direction < jumps.size(); ++direction) {
      const Row* to = &row_by_cell_[cell_index];
      for (int left = jumps[direction]; left > 0; --left) {
        to += steps_[direction];
        if (*to != no_row) visit(*to);
      }
    }
  }

 private:
  static constexpr Row no_row{-1};

  struct Entry {
    int cell_index;
    /// How far the mouse can jump in each direction of the compass.
    std::array<std::uint16_t, 4> jumps;
  };

  Size size_;
  std::array<int, 4> steps_{};
  BudgetVector<Entry> rows_;
  BudgetVector<Row> row_by_cell_;
};

}  // namespace catmouse::duel
