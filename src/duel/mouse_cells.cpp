#include "duel/mouse_cells.hpp"

namespace catmouse::duel {

MouseCells::MouseCells(const Arena& arena, std::span<const int> indices, Budget& budget)
    : size_(arena.grid.size()),
      most_neighbours_(
          std::min(size_.rows + size_.cols, 4 * std::min(arena.mouse_jump, Size::max_side))),
      cell_by_row_(indices.begin(), indices.end(), budget),
      row_by_cell_(size_.cell_count(), no_row, budget),
      room_(size_.cell_count(), budget) {
  for (std::size_t row = 0; row < indices.size(); ++row) {
    row_by_cell_[indices[row]] = static_cast<MouseRow>(row);
  }
  // A cell has room for one step more than the next cell that way, if that is floor.
  const auto extend = [&](int index, int step, std::uint16_t Room::*way) {
    const int room = std::min(room_[index + step].*way + 1, arena.mouse_jump);
    room_[index].*way = room * static_cast<int>(row_by_cell_[index + step] != no_row);
  };
  const int last = size_.cell_count() - 1;
  for (int row = 0; row < size_.rows; ++row) {
    budget.check();
    for (int col = 0; col < size_.cols; ++col) {
      const int index = size_.index_of({row, col});
      if (row > 0) extend(index, -size_.cols, &Room::north);
      if (row > 0) extend(last - index, size_.cols, &Room::south);
      if (col > 0) extend(index, -1, &Room::west);
      if (col > 0) extend(last - index, 1, &Room::east);
    }
  }
}

}  // namespace catmouse::duel
