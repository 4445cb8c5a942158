#include "duel/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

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

std::vector<Cell> unordered_moves(const Arena& arena, const Position& position) {
  const Cell from = cell_of(position, position.to_move);
  constexpr std::size_t usual_moves = 16;
  std::vector<Cell> moves;
  moves.reserve(usual_moves);
  moves.push_back(from);
  for_each_jump(arena.grid, from, jump_of(arena, position.to_move),
                [&](Cell to) { moves.push_back(to); });
  return moves;
}

std::vector<Cell> legal_moves(const Arena& arena, const Position& position) {
  std::vector<Cell> moves = unordered_moves(arena, position);
  std::ranges::sort(moves);
  return moves;
}

void require_legal(const Arena& arena, const Position& position, Cell to) {
  if (std::ranges::binary_search(legal_moves(arena, position), to)) return;
  const Side mover = position.to_move;
  const Cell from = cell_of(position, mover);
  require_inside(arena.grid.size(), to, "cell");
  if (!arena.grid.is_floor(to)) throw InputError(fmt::format("{} is a wall", to_text(to)));
  if (to.row != from.row && to.col != from.col) {
    throw InputError(fmt::format("{} is not in the same row or column as the {} on {}", to_text(to),
                                 to_text(mover), to_text(from)));
  }
  const int length = std::abs(to.row - from.row) + std::abs(to.col - from.col);
  if (length > jump_of(arena, mover)) {
    throw InputError(fmt::format("{} is {} cells away, and the {} jumps at most {}", to_text(to),
                                 length, to_text(mover), jump_of(arena, mover)));
  }
  throw InputError(fmt::format("a wall stands between {} and {}", to_text(from), to_text(to)));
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
