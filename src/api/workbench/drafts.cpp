#include "api/workbench/drafts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "api/workbench/links_in_text.hpp"
#include "api/workbench/page_request.hpp"
#include "api/workbench/routes.hpp"
#include "core/form_fields.hpp"
#include "core/geometry.hpp"
#include "core/machine.hpp"
#include "core/text.hpp"
#include "formats/boards/board_reader.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/boards/games.hpp"
#include "formats/boards/reading_options.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/graphs/pursuits.hpp"
#include "formats/plans/plan_reader.hpp"
#include "formats/text/words.hpp"

namespace catmouse::api {
namespace {

using formats::Board;
using formats::GameKind;
using formats::JsonWriter;

constexpr std::size_t most_boards = 60;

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
  if (pieces.mice.size() > 1) throw InputError("a pursuit has one mouse");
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
  // Lists have no place for walls, which a hunt is then refused for.
  const bool is_open = board.grid == Grid(board.grid.size());
  if (game == GameKind::hunt && !grid_keeps_order && is_open) {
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

/// How the page asks for boards to be read.
struct Reading {
  formats::ReaderOptions options;
  /// Laid over each board's own.
  Settings settings;
  bool hunt_is_on_show = false;
};

Reading reading_in(std::string_view line) {
  constexpr std::size_t longest = 4096;
  if (line.size() > longest) throw InputError("the options for reading are too long");
  Reading reading;
  for (const auto& [name, value] : form_fields(line)) {
    if (name == "file") {
      reading.options.file = value;
    } else if (name == "game") {
      // Some text is a graph only to a pursuit. The other games' boards show which they are.
      if (value == formats::name_of(GameKind::pursuit)) reading.options.game = GameKind::pursuit;
      reading.hunt_is_on_show = value == formats::name_of(GameKind::hunt);
    } else if (const Setting* const setting = formats::setting_of(GameKind::pursuit, name)) {
      formats::add_setting(reading.settings, *setting, value);
    } else {
      formats::set_reading_option(name, value, reading.options);
    }
  }
  const formats::GraphOptions& graphs = reading.options.graphs;
  if (graphs.header ||
      graphs.form.value_or(formats::FileForm::boards) != formats::FileForm::boards) {
    reading.options.game = GameKind::pursuit;
  }
  return reading;
}

/// The page reads one file at a time, so it needs no name.
std::string on_line(const Place& place, std::string_view cause) {
  return located({.line = place.line}, cause);
}

/// The bytes as text, unless they are too many for a plan.
std::optional<std::string> plan_text(std::string_view bytes, const Limits& limits) try {
  return formats::read_answers_text(formats::bytes_of(bytes), memory_limit(limits));
} catch (const InputError&) {
  return std::nullopt;
}

Answer read_drafts(std::string_view bytes, Reading reading, const LinksInText& links) {
  std::vector<std::optional<std::string>> boards_links;
  bool has_grid = false;
  std::vector<std::string> warnings;
  std::vector<InputError> errors;
  reading.options.warn = [&](const Warning& warning) {
    if (warnings.size() < most_boards) warnings.push_back(on_line(warning.place, warning.message));
  };
  formats::BoardReader reader(formats::bytes_of(bytes), reading.options);
  JsonWriter json;
  json.begin_object().key("boards").begin_array();
  for (std::size_t count = 0; count <= most_boards; ++count) {
    try {
      std::optional<Board> board = reader.next();
      if (!board) break;
      board->settings.set_all(reading.settings);
      if (count < most_boards) {
        json.raw(draft_of(*board, reading.options.game));
        boards_links.push_back(links.to(*board));
        has_grid = has_grid || !board->graph;
      }
    } catch (const InputError& error) {
      errors.push_back(error);
    }
    if (count == most_boards) {
      errors.emplace_back(fmt::format("only the first {} boards were read", most_boards));
    }
  }
  json.end_array().key("errors").begin_array();
  for (const InputError& error : errors) {
    json.begin_object().field("message", on_line(error.place(), error.what()));
    json.field("remedies", error.remedies()).end_object();
  }
  json.end_array().field("warnings", warnings).field("links", boards_links);
  if (reading.hunt_is_on_show && (!has_grid || !errors.empty())) {
    json.field("plan", plan_text(bytes, reading.options.limits));
  }
  return finish(json);
}

}  // namespace

std::string draft_of(const Board& board, std::optional<GameKind> expected) {
  require_fits_page(board);
  const bool as_pursuit = expected == GameKind::pursuit && may_be_pursuit(board);
  const auto game = as_pursuit ? expected : formats::evident_game(board);
  Settings settings = board.graph ? board.graph->rules : Settings();
  settings.set_all(board.settings);
  JsonWriter json;
  if (board.graph) {
    write_graph(json.begin_object(), board, board.graph->pieces);
  } else {
    write_grid(json.begin_object(), board, game);
  }
  if (game && !formats::stated_game(settings)) json.field("game", formats::name_of(*game));
  return formats::write_settings(json, settings).end_object().take_line();
}

Answer read_boards(std::string_view body, const Limits& limits) {
  Reading reading = reading_in(formats::take_until(body, '\n'));
  reading.options.memory = formats::ReadingMemory(memory_limit(limits));
  reading.options.limits = limits;
  const LinksInText links(body, reading.options, most_boards);
  if (links.alone()) return open_link(*links.alone(), limits);
  return read_drafts(body, std::move(reading), links);
}

}  // namespace catmouse::api
