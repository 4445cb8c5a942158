#include "formats/boards/board_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "formats/text/json_writer.hpp"

namespace catmouse::formats {
namespace {

std::vector<std::string> empty_rows(Size size) {
  std::vector<std::string> rows(size.rows, std::string(size.cols, '.'));
  return rows;
}

void place(std::vector<std::string>& rows, Cell cell, char piece) {
  char& letter = rows.at(cell.row).at(cell.col);
  if (letter != '.') {
    throw InputError(fmt::format("a written board cannot have two things at {}", to_text(cell)));
  }
  letter = piece;
}

bool has_default_limit(const duel::Arena& arena) {
  return arena.turn_limit == duel::Arena{}.turn_limit;
}

}  // namespace

std::vector<std::string> rows_of(const duel::Game& game) {
  const Grid& grid = game.arena.grid;
  std::vector<std::string> rows = empty_rows(grid.size());
  for (int row = 0; row < grid.size().rows; ++row) {
    for (int col = 0; col < grid.size().cols; ++col) {
      rows[row][col] = grid.is_floor({row, col}) ? '.' : '#';
    }
  }
  place(rows, game.arena.food, 'F');
  place(rows, game.start.mouse, 'M');
  place(rows, game.start.cat, 'C');
  return rows;
}

std::vector<std::string> rows_of(const hunt::Game& game) {
  std::vector<std::string> rows = empty_rows(game.size);
  for (const Cell cell : game.cheeses) place(rows, cell, 'F');
  for (const Cell cell : game.mice) place(rows, cell, 'M');
  for (const Cell cell : game.cats) place(rows, cell, 'C');
  return rows;
}

std::string to_board_text(const duel::Game& game) {
  const duel::Arena& arena = game.arena;
  std::string text =
      fmt::format("cat-jump: {}\nmouse-jump: {}\n", arena.cat_jump, arena.mouse_jump);
  if (!has_default_limit(arena)) {
    text += arena.turn_limit ? fmt::format("turn-limit: {}\n", *arena.turn_limit)
                             : "turn-limit: none\n";
  }
  if (game.start.to_move == Side::cat) text += "to-move: cat\n";
  return fmt::format("{}{}\n", text, fmt::join(rows_of(game), "\n"));
}

std::string to_board_text(const hunt::Game& game) {
  return fmt::format("game: hunt\nmouse-speed: {}\n{}\n", game.mouse_speed,
                     fmt::join(rows_of(game), "\n"));
}

std::string to_board_json(const duel::Game& game) {
  const duel::Arena& arena = game.arena;
  JsonWriter json;
  json.begin_object().field("grid", rows_of(game));
  json.field("catJump", arena.cat_jump).field("mouseJump", arena.mouse_jump);
  if (!arena.turn_limit) {
    json.field("turnLimit", "none");
  } else if (!has_default_limit(arena)) {
    json.field("turnLimit", *arena.turn_limit);
  }
  if (game.start.to_move == Side::cat) json.field("toMove", Side::cat);
  return json.end_object().take_line();
}

std::string to_board_json(const hunt::Game& game) {
  JsonWriter json;
  json.begin_object().field("grid", rows_of(game)).field("mouseSpeed", game.mouse_speed);
  return json.end_object().take_line();
}

std::string to_leetcode(const duel::Game& game) {
  return fmt::format("[\"{}\"]\n{}\n{}\n", fmt::join(rows_of(game), "\",\""), game.arena.cat_jump,
                     game.arena.mouse_jump);
}

}  // namespace catmouse::formats
