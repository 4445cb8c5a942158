#pragma once

#include <ostream>
#include <vector>

#include "core/random.hpp"
#include "duel/rules.hpp"
#include "support/property.hpp"

namespace catmouse::duel {

/// Shown when a property fails.
inline std::ostream& operator<<(std::ostream& out, const Game& game) {
  const Arena& arena = game.arena;
  out << "cat-jump: " << arena.cat_jump << "\nmouse-jump: " << arena.mouse_jump
      << "\nturn-limit: " << arena.turn_limit.value_or(0)
      << "\nto-move: " << to_text(game.start.to_move) << "\nmouse " << to_text(game.start.mouse)
      << ", cat " << to_text(game.start.cat) << ", food " << to_text(arena.food) << '\n';
  for (int row = 0; row < arena.grid.size().rows; ++row, out << '\n') {
    for (int col = 0; col < arena.grid.size().cols; ++col) {
      out << (arena.grid.is_floor({row, col}) ? '.' : '#');
    }
  }
  return out;
}

inline std::vector<Cell> floor_cells(const Grid& grid) {
  std::vector<Cell> cells;
  for (int index = 0; index < grid.size().cell_count(); ++index) {
    if (grid.is_floor(grid.size().cell_at(index))) cells.push_back(grid.size().cell_at(index));
  }
  return cells;
}

/// Small, middling, or long and thin with a side near a multiple of 64.
inline Size draw_size() {
  using testing::draw;
  const int near_word = 64 * draw(1, 2) + draw(-1, 1);
  switch (draw(0, 5)) {
    case 0:
      return {draw(1, 3), near_word};
    case 1:
      return {near_word, draw(1, 3)};
    case 2:
    case 3:
      return {draw(1, 8), draw(1, 8)};
    default:
      return {draw(5, 19), draw(9, 19)};
  }
}

/// An arena with any jumps and turn limit. A faster mouse is the commonest, as it fights longest.
inline Arena draw_arena(Size size) {
  using testing::draw;
  Random random(draw(0, 1 << 30));
  const int wall_percent = draw(0, std::min(size.rows, size.cols) <= 3 ? 6 : 35);
  Arena arena{.grid = Grid(size), .food = size.cell_at(random.below(size.cell_count()))};
  for (int index = 0; index < size.cell_count(); ++index) {
    arena.grid.set_wall(size.cell_at(index), random.below(100) < wall_percent);
  }
  arena.grid.set_wall(arena.food, false);
  arena.cat_jump = draw(0, 5) == 0 ? draw(1, 200) : draw(1, 3);
  arena.mouse_jump = draw(0, 2) == 0 ? draw(1, 9) : arena.cat_jump + draw(0, 2);
  arena.turn_limit = draw(0, 2) == 0 ? std::optional(draw(1, 20)) : std::nullopt;
  return arena;
}

inline Side draw_side() { return testing::draw(0, 2) == 0 ? Side::cat : Side::mouse; }

/// Any start, even one that has ended already.
inline Position draw_start(const Arena& arena) {
  const std::vector<Cell> cells = floor_cells(arena.grid);
  const auto draw_cell = [&] {
    return cells[testing::draw(0, static_cast<int>(cells.size()) - 1)];
  };
  return {draw_cell(), draw_cell(), draw_side()};
}

}  // namespace catmouse::duel
