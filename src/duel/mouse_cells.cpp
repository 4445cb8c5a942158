#include "duel/mouse_cells.hpp"

#include "core/geometry.hpp"

namespace catmouse::duel {

MouseCells::MouseCells(const Arena& arena, std::span<const int> indices, Budget& budget)
    : size_(arena.grid.size()), rows_(budget), row_by_cell_(size_.cell_count(), no_row, budget) {
  for (std::size_t direction = 0; direction < compass.size(); ++direction) {
    steps_[direction] = size_.index_of(Cell{} + compass[direction]);
  }
  rows_.reserve(indices.size());
  for (const int index : indices) {
    if (rows_.size() % 1024 == 1023) budget.check();
    row_by_cell_[index] = static_cast<Row>(rows_.size());
    Entry& entry = rows_.emplace_back(Entry{.cell_index = index});
    const Cell from = size_.cell_at(index);
    for (std::size_t direction = 0; direction < compass.size(); ++direction) {
      std::uint16_t& length = entry.jumps[direction];
      while (length < arena.mouse_jump &&
             arena.grid.is_floor(from + compass[direction] * (length + 1))) {
        ++length;
      }
    }
  }
}

}  // namespace catmouse::duel
