#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "api/workbench/page_request.hpp"
#include "api/workbench/routes.hpp"
#include "core/geometry.hpp"
#include "core/machine.hpp"
#include "core/text.hpp"
#include "formats/boards/board_reader.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/boards/games.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/graphs/pursuits.hpp"

namespace catmouse::api {
namespace {

using formats::Board;
using formats::GameKind;
using formats::JsonWriter;

std::vector<std::string> rows_as_written(const Board& board) {
  const Size size = board.grid.size();
  std::vector<std::string> rows(size.rows);
  for (int index = 0; index < size.cell_count(); ++index) {
    const Cell cell = size.cell_at(index);
    rows[cell.row] += board.grid.is_floor(cell) ? '.' : '#';
  }
  const auto mark = [&](const std::vector<Cell>& cells, char letter, std::string_view name) {
    for (const Cell cell : cells) {
      require_inside(size, cell, name);
      char& marked = rows[cell.row][cell.col];
      if (marked != '.') {
        throw InputError(fmt::format("the workbench cannot show two things at {}", to_text(cell)));
      }
      marked = letter;
    }
  };
  mark(board.pieces.mice, 'M', "mouse");
  mark(board.pieces.cats, 'C', "cat");
  mark(board.pieces.food, 'F', "food");
  return rows;
}

void write_graph(JsonWriter& json, const Board& board, const formats::TypedPieces& pieces) {
  const formats::NamedPursuit named = formats::to_bare_pursuit(board);
  const auto vertices = [&](std::string_view piece, const std::vector<std::string>& typed) {
    std::vector<int> found;
    found.reserve(typed.size());
    for (const std::string& name : typed) found.push_back(named.vertex_for(piece, name));
    return found;
  };
  json.key("graph").raw(formats::to_leetcode(std::get<Graph>(named.game.arena.board)));
  json.field("names", named.names).field("mouse", vertices("mouse", pieces.mice));
  json.field("cats", vertices("cat", pieces.cats)).field("food", vertices("food", pieces.food));
}

void write_grid(JsonWriter& json, const Board& board, std::optional<GameKind> game) {
  const std::vector<std::string> rows = rows_as_written(board);
  const auto& [mice, cats, food] = board.pieces;
  const bool grid_keeps_order =
      std::ranges::is_sorted(mice) && std::ranges::is_sorted(cats) && std::ranges::is_sorted(food);
  if (game == GameKind::hunt && !grid_keeps_order) {
    json.field("size", std::vector{board.grid.size().rows, board.grid.size().cols});
    json.field("cats", cats).field("mice", mice).field("cheeses", food);
  } else {
    json.field("grid", rows);
  }
}

bool may_be_pursuit(const Board& board) {
  return board.pieces.mice.size() <= 1 &&
         std::ranges::all_of(board.settings, [](const Settings::Entry& entry) {
           return formats::setting_of(GameKind::pursuit, entry.setting->name) != nullptr;
         });
}

/// The board in the JSON input form, with only what it stated.
std::string draft_of(const Board& board, std::optional<GameKind> expected) {
  require_fits_page(board);
  const bool as_pursuit = expected == GameKind::pursuit && may_be_pursuit(board);
  const auto game = as_pursuit ? expected : formats::evident_game(board);
  JsonWriter json;
  if (board.graph) {
    write_graph(json.begin_object(), board, board.graph->pieces);
  } else {
    write_grid(json.begin_object(), board, game);
  }
  if (game && !formats::stated_game(board.settings)) json.field("game", formats::name_of(*game));
  return formats::write_settings(json, board.settings).end_object().take_line();
}

Answer read_drafts(std::string_view body, const Limits& limits, formats::ReaderOptions options) {
  constexpr std::size_t most = 60;
  std::vector<std::string> warnings;
  std::vector<std::string> errors;
  options.warn = [&](const Warning& warning) {
    if (warnings.size() < most) warnings.push_back(located(warning.place, warning.message));
  };
  options.memory = formats::ReadingMemory(memory_limit(limits));
  formats::BoardReader reader(formats::bytes_of(body), options);
  JsonWriter json;
  json.begin_object().key("boards").begin_array();
  for (std::size_t count = 0; count <= most; ++count) {
    try {
      const std::optional<Board> board = reader.next();
      if (!board) break;
      if (count < most) json.raw(draft_of(*board, options.game));
    } catch (const InputError& error) {
      errors.push_back(located(error.place(), error.what()));
    }
    if (count == most) errors.push_back(fmt::format("only the first {} boards were read", most));
  }
  return finish(json.end_array().field("errors", errors).field("warnings", warnings));
}

}  // namespace

Answer read_boards(std::string_view body, const Limits& limits) {
  return read_drafts(body, limits, {});
}

Answer read_pursuits(std::string_view body, const Limits& limits) {
  return read_drafts(body, limits, {.game = GameKind::pursuit});
}

Answer read_edges(std::string_view body, const Limits& limits) {
  return read_drafts(body, limits,
                     {.game = GameKind::pursuit, .graphs = {formats::FileForm::edges}});
}

}  // namespace catmouse::api
