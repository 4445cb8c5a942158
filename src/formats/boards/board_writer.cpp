#include "formats/boards/board_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/text.hpp"
#include "duel/settings.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/text/json_writer.hpp"
#include "hunt/settings.hpp"
#include "pursuit/settings.hpp"

namespace catmouse::formats {
namespace {

JsonWriter& write_vertex(JsonWriter& json, int vertex, std::span<const std::string> names) {
  return names.empty() ? json.value(vertex) : json.value(std::string_view(names[vertex]));
}

void write_vertices(JsonWriter& json, const auto& vertices, std::span<const std::string> names) {
  json.begin_array();
  for (const int vertex : vertices) write_vertex(json, vertex, names);
  json.end_array();
}

JsonWriter& write_lists(JsonWriter& json, const Graph& graph, std::span<const std::string> names) {
  names.empty() ? json.begin_array() : json.begin_object();
  for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    write_vertices(names.empty() ? json : json.key(names[vertex]), graph.neighbours(vertex), names);
  }
  return names.empty() ? json.end_array() : json.end_object();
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

std::vector<std::string> rows_of(const Grid& grid) {
  std::vector<std::string> rows(grid.size().rows, std::string(grid.size().cols, '.'));
  for (int row = 0; row < grid.size().rows; ++row) {
    for (int col = 0; col < grid.size().cols; ++col) {
      if (!grid.is_floor({row, col})) rows[row][col] = '#';
    }
  }
  return rows;
}

std::vector<std::string> rows_of(const duel::Game& game) {
  std::vector<std::string> rows = rows_of(game.arena.grid);
  place(rows, game.arena.food, 'F');
  place(rows, game.start.mouse, 'M');
  place(rows, game.start.cat, 'C');
  return rows;
}

std::vector<std::string> rows_of(const hunt::Game& game) {
  std::vector<std::string> rows(game.size.rows, std::string(game.size.cols, '.'));
  for (const Cell cell : game.cheeses) place(rows, cell, 'F');
  for (const Cell cell : game.mice) place(rows, cell, 'M');
  for (const Cell cell : game.cats) place(rows, cell, 'C');
  return rows;
}

std::vector<std::string> rows_of(const pursuit::Game& game) {
  const auto& grid = std::get<Grid>(game.arena.board);
  std::vector<std::string> rows = rows_of(grid);
  for (const int food : game.arena.food) place(rows, grid.size().cell_at(food), 'F');
  for (const int cat : game.start.cats) place(rows, grid.size().cell_at(cat), 'C');
  if (!game.start.cats.empty()) place(rows, grid.size().cell_at(game.start.mouse), 'M');
  return rows;
}

std::string to_board_text(const duel::Game& game) {
  return board_text(duel::settings().written(game), rows_of(game));
}

std::string to_board_text(const hunt::Game& game) {
  return "game: hunt\n" + board_text(hunt::settings().written(game), rows_of(game));
}

std::string to_board_text(const pursuit::Game& game, std::span<const std::string> names) {
  if (std::holds_alternative<Graph>(game.arena.board)) return to_board_json(game, names);
  return "game: pursuit\n" + board_text(pursuit::settings().written(game), rows_of(game));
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

std::string to_board_json(const pursuit::Game& game, std::span<const std::string> names) {
  JsonWriter json;
  if (const auto* graph = std::get_if<Graph>(&game.arena.board)) {
    write_lists(json.begin_object().key("graph"), *graph, names);
    write_vertex(json.key("mouse"), game.start.mouse, names);
    write_vertices(json.key("cats"), game.start.cats, names);
    write_vertices(json.key("food"), game.arena.food, names);
  } else {
    json.begin_object().field("game", "pursuit").field("grid", rows_of(game));
  }
  return write_settings(json, pursuit::settings().written(game)).end_object().take_line();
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

std::string to_leetcode(const Graph& graph) {
  JsonWriter json;
  return write_lists(json, graph, {}).take_line();
}

}  // namespace catmouse::formats
