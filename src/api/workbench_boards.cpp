#include <fmt/format.h>

#include <utility>

#include "api/workbench_routes.hpp"
#include "core/geometry.hpp"
#include "core/text.hpp"
#include "duel/settings.hpp"
#include "formats/boards/board_reader.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/boards/games.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/text/json_writer.hpp"
#include "lab/boards.hpp"

namespace catmouse::api {
namespace {

using formats::Board;
using formats::GameKind;
using formats::JsonWriter;

void require_fits_page(const Board& board) {
  constexpr int max_side = 512;
  const Size size = board.grid.size();
  if (size.rows <= max_side && size.cols <= max_side) return;
  throw InputError(fmt::format("the workbench shows boards up to {0}x{0}, and this one is {1}; "
                               "the command line takes larger ones",
                               max_side, to_text(size)),
                   {.line = board.line});
}

std::vector<std::string> rows_as_written(const Board& board) {
  const Size size = board.grid.size();
  std::vector<std::string> rows(size.rows);
  for (int index = 0; index < size.cell_count(); ++index) {
    const Cell cell = size.cell_at(index);
    rows[cell.row] += board.grid.is_floor(cell) ? '.' : '#';
  }
  for (const Cell cell : board.pieces.mice) rows[cell.row][cell.col] = 'M';
  for (const Cell cell : board.pieces.cats) rows[cell.row][cell.col] = 'C';
  for (const Cell cell : board.pieces.food) rows[cell.row][cell.col] = 'F';
  return rows;
}

void write_draft(JsonWriter& json, const Board& board) {
  json.begin_object().field("grid", rows_as_written(board));
  const auto game = formats::evident_game(board);
  if (game && !formats::stated_game(board.settings)) json.field("game", formats::name_of(*game));
  formats::write_settings(json, board.settings).end_object();
}

std::string at_line(const Place& place, std::string_view cause) {
  return place.line == 0 ? std::string(cause) : fmt::format("line {}: {}", place.line, cause);
}

std::string written(const duel::Game& game, std::string_view form) {
  if (form == "leetcode") return formats::to_leetcode(game);
  return form == "json" ? formats::to_board_json(game) : formats::to_board_text(game);
}

std::string written(const hunt::Game& game, std::string_view form) {
  return form == "json" ? formats::to_board_json(game) : formats::to_board_text(game);
}

duel::Game random_like(const duel::Game& game) {
  return lab::random_duel(
      {.size = game.arena.grid.size(), .settings = duel::settings().in_force(game)},
      lab::draw_seed());
}

hunt::Game random_like(const hunt::Game& game) {
  return lab::random_hunt({.size = game.size,
                           .cats = static_cast<int>(game.cats.size()),
                           .mice = static_cast<int>(game.mice.size()),
                           .cheeses = static_cast<int>(game.cheeses.size()),
                           .mouse_speed = game.mouse_speed},
                          lab::draw_seed());
}

/// Calls `use` with the board as the game that it says it is.
std::string with_game(const Board& board, const auto& use) {
  return formats::stated_game(board.settings) == GameKind::hunt ? use(formats::to_hunt(board))
                                                                : use(formats::to_duel(board));
}

}  // namespace

Task read_workbench_task(std::string_view body) {
  std::vector<Task> tasks = read_tasks(body);
  if (tasks.size() > 1) throw InputError("this route takes one board");
  require_fits_page(tasks.front().board);
  return std::move(tasks.front());
}

Answer read_boards(std::string_view body, const Limits& /*limits*/) {
  constexpr std::size_t most = 60;
  std::vector<std::string> warnings;
  std::vector<std::string> errors;
  formats::BoardReader reader(formats::bytes_of(body),
                              {.warn = [&](const formats::Warning& warning) {
                                if (warnings.size() < most)
                                  warnings.push_back(at_line(warning.place, warning.message));
                              }});
  JsonWriter json;
  json.begin_object().key("boards").begin_array();
  for (std::size_t count = 0;; ++count) {
    try {
      const std::optional<Board> board = reader.next();
      if (!board) break;
      require_fits_page(*board);
      if (count < most) write_draft(json, *board);
    } catch (const InputError& error) {
      errors.push_back(at_line(error.place(), error.what()));
    }
    if (count == most) {
      errors.push_back(fmt::format("only the first {} boards were read", most));
      break;
    }
  }
  json.end_array().field("errors", errors).field("warnings", warnings);
  return {.json = json.end_object().take_line()};
}

Answer write_board(std::string_view body, const Limits& /*limits*/) {
  const Task task = read_workbench_task(body);
  const std::string text =
      with_game(task.board, [&](const auto& game) { return written(game, task.extras.want); });
  return {.json = JsonWriter().begin_object().field("text", text).end_object().take_line()};
}

Answer deal_board(std::string_view body, const Limits& /*limits*/) {
  return {.json = with_game(read_workbench_task(body).board, [](const auto& game) {
            return formats::to_board_json(random_like(game));
          })};
}

}  // namespace catmouse::api
