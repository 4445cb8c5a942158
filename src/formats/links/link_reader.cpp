#include "formats/links/link_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <set>
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/links/link_fields.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

constexpr int newest_version = 2;
/// Several times what the page writes for its largest board.
constexpr std::size_t longest_link = std::size_t{1} << 20U;

/// From version 2, every other field is a setting.
constexpr auto other_fields = std::to_array<std::string_view>(
    {"v", "game", "size", "walls", "vertices", "edges", "layout", "name", "mouse", "cat", "cheese",
     "mode", "searches", "moves", "hints", "plan", "plan-xy", "plan-one-based"});

/// Version 1 had these settings alone, and any other field meant nothing.
constexpr auto first_settings = std::to_array<std::string_view>(
    {"cat-jump", "mouse-jump", "turn-limit", "to-move", "mouse-speed"});

Settings read_settings(const LinkFields& fields, int version) {
  const std::string* const stated = fields.find("game");
  if (stated == nullptr) refuse_field("game");
  Settings settings;
  add_setting(settings, game_setting(), *stated);
  const GameKind game = stated_game(settings).value_or(GameKind::duel);
  if (version == 1 && game == GameKind::pursuit) refuse_field("game");
  for (const auto& [name, value] : fields.all()) {
    const Setting* const setting = setting_of(game, name);
    if (setting != nullptr && (version > 1 || std::ranges::count(first_settings, name) > 0)) {
      settings.set(*setting, parse_value(*setting, value));
    } else if (version > 1 && std::ranges::find(other_fields, name) == other_fields.end()) {
      throw InputError(fmt::format("a {} has no setting {}", name_of(game), shown(name)));
    }
  }
  // The page always wrote this, so a link without it has been cut short.
  if (version == 1 && game == GameKind::hunt && !settings.find("mouse-speed")) {
    refuse_field("mouse-speed");
  }
  return settings;
}

Grid read_grid(const LinkFields& fields) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  constexpr int cells_a_digit = 6;
  const std::string* const sides = fields.find("size");
  const auto size = sides != nullptr && sides->find('x') != absent ? size_in(*sides) : std::nullopt;
  if (!size) refuse_field("size");
  Grid grid(*size);
  const std::string* const walls = fields.find("walls");
  if (walls == nullptr) return grid;
  for (int index = 0; const char digit : *walls) {
    const std::size_t bits = digits.find(digit);
    if (bits == absent || index >= size->cell_count()) refuse_field("walls");
    for (int bit = cells_a_digit - 1; bit >= 0 && index < size->cell_count(); --bit, ++index) {
      grid.set_wall(size->cell_at(index), (bits >> bit & 1U) != 0);
    }
  }
  return grid;
}

void read_grid_board(const LinkFields& fields, int version, Board& board) {
  board.grid = read_grid(fields);
  const Size size = board.grid.size();
  const bool keeps_order = version > 1 && stated_game(board.settings) == GameKind::hunt;
  const auto cells_of = [&](std::string_view name) {
    const std::vector<int> numbers = fields.numbers(name, {size.rows, size.cols});
    std::vector<Cell> cells;
    for (std::size_t at = 0; at < numbers.size(); at += 2) {
      cells.push_back({numbers[at], numbers[at + 1]});
    }
    if (!keeps_order) std::ranges::sort(cells);
    return cells;
  };
  board.pieces = {.mice = cells_of("mouse"), .cats = cells_of("cat"), .food = cells_of("cheese")};
}

void read_graph_board(const LinkFields& fields, Board& board) {
  WrittenGraph& graph = board.graph.emplace();
  graph.vertices = fields.count("vertices", Graph::max_vertices);
  const std::vector<int> ends = fields.numbers("edges", {graph.vertices, graph.vertices});
  for (std::size_t at = 0; at < ends.size(); at += 2)
    graph.edges.push_back({ends[at], ends[at + 1]});
  for (const auto& [name, value] : fields.all()) {
    if (name == "name") graph.names.push_back(value);
  }
  const std::set<std::string_view> different(graph.names.begin(), graph.names.end());
  if (!graph.names.empty() &&
      (std::ssize(graph.names) != graph.vertices || different.size() != graph.names.size())) {
    refuse_field("name");
  }
  const auto vertices_of = [&](std::string_view name) {
    std::vector<std::string> typed;
    for (const int vertex : fields.numbers(name, {graph.vertices})) {
      typed.push_back(graph.names.empty() ? std::to_string(vertex) : graph.names[vertex]);
    }
    return typed;
  };
  graph.pieces = {
      .mice = vertices_of("mouse"), .cats = vertices_of("cat"), .food = vertices_of("cheese")};
}

Board board_of(const LinkFields& fields) {
  const int version = fields.count("v", std::numeric_limits<int>::max());
  if (version > newest_version) throw InputError("the link needs a newer version of catmouse");
  Board board{.settings = read_settings(fields, version)};
  if (stated_game(board.settings) == GameKind::pursuit && fields.find("vertices") != nullptr) {
    read_graph_board(fields, board);
  } else {
    read_grid_board(fields, version, board);
  }
  return board;
}

}  // namespace

bool is_link(std::string_view line) {
  line = trimmed(line);
  if (line.find("game=") == absent || line.starts_with("//")) return false;
  if (line.find_first_of(" \t\"") != absent) return false;
  const LinkFields fields(line);
  return fields.find("v") != nullptr && fields.find("game") != nullptr;
}

Board read_link(Input& input) {
  const Place place{.line = input.text.line()};
  const std::string link(input.text.peek_line(0, longest_link));
  input.text.skip_line();
  // Two bytes can make a field.
  input.memory.require(link.size() * sizeof(LinkFields::Field));
  const LinkFields fields(trimmed(link));
  try {
    if (link.size() >= longest_link) throw InputError("the link is longer than 1 MiB");
    Board board = board_of(fields);
    board.line = place.line;
    if (const std::string* const moves = fields.find("moves"); moves && !moves->empty()) {
      input.warn({place, "this is the link's starting board, without the moves that it holds"});
    }
    return board;
  } catch (const InputError& error) {
    throw error.at(place);
  }
}

}  // namespace catmouse::formats
