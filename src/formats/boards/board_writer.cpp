#include "formats/boards/board_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "duel/settings.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/text/json_writer.hpp"
#include "hunt/settings.hpp"

#include <algorithm>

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

std::string board_text(const Settings& settings, const std::vector<std::string>& rows) {
  std::string text;
  for (const auto& [setting, value] : settings) {
    text += fmt::format("{}: {}\n", setting->name, to_text(value));
  }
  return fmt::format("{}{}\n", text, fmt::join(rows, "\n"));
}

std::string board_json(const Settings& settings, const std::vector<std::string>& rows) {
  JsonWriter json;
  return write_settings(json.begin_object().field("grid", rows), settings).end_object().take_line();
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
  return board_text(duel::settings().written(game), rows_of(game));
}

std::string to_board_text(const hunt::Game& game) {
  return "game: hunt\n" + board_text(hunt::settings().written(game), rows_of(game));
}

std::string to_board_json(const duel::Game& game) {
  return board_json(duel::settings().written(game), rows_of(game));
}

std::string to_board_json(const hunt::Game& game) {
  const Settings settings = hunt::settings().written(game);
  const bool grid_keeps_order = std::ranges::is_sorted(game.cats) &&
                                std::ranges::is_sorted(game.mice) &&
                                std::ranges::is_sorted(game.cheeses);
  return grid_keeps_order ? board_json(settings, rows_of(game)) : to_listed_json(game, settings);
}

std::string to_listed_json(const hunt::Game& game, const Settings& settings) {
  JsonWriter json;
  json.begin_object().field("size", std::vector{game.size.rows, game.size.cols});
  json.field("cats", game.cats).field("mice", game.mice).field("cheeses", game.cheeses);
  return write_settings(json, settings).end_object().take_line();
}

std::string to_leetcode(const duel::Game& game) {
  return fmt::format("[\"{}\"]\n{}\n{}\n", fmt::join(rows_of(game), "\",\""), game.arena.cat_jump,
                     game.arena.mouse_jump);
}

}  // namespace catmouse::formats
