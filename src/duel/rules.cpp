#include "duel/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace catmouse::duel {
namespace {

[[noreturn]] void refuse_cell(const Grid& grid, Cell cell, std::string_view piece) {
  require_inside(grid.size(), cell, piece);
  throw InputError(fmt::format("the {} at {} is on a wall", piece, to_text(cell)));
}

[[noreturn]] void refuse_number(int value, std::string_view setting) {
  throw InputError(fmt::format("{} must be 1 or more, not {}", setting, value));
}

void require_on_floor(const Grid& grid, Cell cell, std::string_view piece) {
  if (!grid.is_floor(cell)) refuse_cell(grid, cell, piece);
}

void require_positive(int value, std::string_view setting) {
  if (value < 1) refuse_number(value, setting);
}

}  // namespace

void require_valid(const Arena& arena) {
  require_on_floor(arena.grid, arena.food, "food");
  require_positive(arena.cat_jump, "cat-jump");
  require_positive(arena.mouse_jump, "mouse-jump");
  require_positive(arena.turn_limit.value_or(1), "turn-limit");
}

void require_valid(const Game& game) {
  require_valid(game.arena);
  require_on_floor(game.arena.grid, game.start.mouse, "mouse");
  require_on_floor(game.arena.grid, game.start.cat, "cat");
}

std::vector<Cell> legal_moves(const Arena& arena, const Position& position) {
  const Cell from = cell_of(position, position.to_move);
  std::vector<Cell> moves{from};
  for_each_jump(arena.grid, from, jump_of(arena, position.to_move),
                [&](Cell to) { moves.push_back(to); });
  std::ranges::sort(moves);
  return moves;
}

Position after_move(Position position, Cell to) {
  (position.to_move == Side::mouse ? position.mouse : position.cat) = to;
  position.to_move = opponent(position.to_move);
  return position;
}

std::string_view to_text(Reason reason) {
  constexpr std::array<std::string_view, 6> names{"over",       "cut-off", "outrun",
                                                  "turn-limit", "blocked", "no-win-in-limit"};
  return names.at(static_cast<std::size_t>(reason));
}

}  // namespace catmouse::duel
