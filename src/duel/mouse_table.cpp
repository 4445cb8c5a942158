#include "duel/mouse_table.hpp"

namespace catmouse::duel {

MouseTable::MouseTable(const Arena& arena, std::span<const int> indices, Budget& budget)
    : size_(arena.grid.size()),
      cells_(arena, indices, budget),
      sweep_(arena, cells_, Side::mouse, budget),
      log_(cells_.count(), words_for(size_.cell_count()), budget),
      wins_(arena, Side::mouse, [this](Cell mouse, Cell cat) { return moves_to_win(mouse, cat); }) {
  while (sweep_.advance([this](const Wins& wins) { log_.record(wins); })) {
  }
}

std::optional<int> MouseTable::moves_to_win(Cell mouse, Cell cat) const {
  const auto row = cells_.row_of(mouse);
  if (!row || !sweep_.is_won(*row, size_.index_of(cat))) return std::nullopt;
  return log_.level_of(*row, size_.index_of(cat));
}

}  // namespace catmouse::duel
