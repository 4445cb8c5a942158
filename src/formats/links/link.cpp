#include "formats/links/link.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "core/form_fields.hpp"
#include "core/geometry.hpp"
#include "core/text.hpp"
#include "duel/settings.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/graphs/pursuits.hpp"
#include "formats/text/words.hpp"
#include "hunt/settings.hpp"
#include "pursuit/settings.hpp"

namespace catmouse::formats {
namespace {

constexpr int newest_version = 2;
constexpr std::string_view wall_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr int cells_a_digit = 6;
constexpr int widest_layout = 64 * 20;
/// Every other field is a setting.
constexpr std::string_view own_fields =
    "v game size walls vertices edges layout name mouse cat cheese mode searches moves hints plan "
    "plan-label plan-xy plan-one-based plan-reversed";

/// The last value of each name. One that is left out is empty.
using Values = std::map<std::string, std::string>;

void require(bool holds, std::string_view name) {
  if (holds) return;
  throw InputError(fmt::format("the link is damaged: its '{}' is missing or wrong", name));
}

int count_in(Values& values, const char* name, int most) {
  const int count = number_in<int>(values[name]).value_or(0);
  require(count >= 1 && count <= most, name);
  return count;
}

const std::string& word_in(Values& values, const char* name, std::string_view words) {
  require(values[name].empty() || is_any_word(values[name], words), name);
  return values[name] = lower_case(values[name]);
}

std::string_view modes_of(GameKind game) {
  if (game == GameKind::hunt) return "plan race play check";
  return game == GameKind::duel ? "analyse why minimax mouse cat puzzle" : "analyse why mouse cat";
}

/// A list such as `1.9_6.9`, each of whose items has a number below each bound.
NumberLists lists_in(Values& values, const char* name, const std::vector<int>& bounds) {
  std::string_view items = values[name];
  require(!items.ends_with('_') && !items.ends_with('.'), name);
  NumberLists lists;
  while (!items.empty()) {
    std::string_view item = take_until(items, '_');
    std::vector<int>& numbers = lists.emplace_back();
    for (const int bound : bounds) {
      numbers.push_back(number_in<int>(take_until(item, '.')).value_or(-1));
      require(numbers.back() >= 0 && numbers.back() < bound, name);
    }
    require(item.empty(), name);
  }
  return lists;
}

std::string list_field(std::string_view name, const NumberLists& lists) {
  std::vector<std::string> items;
  for (const auto& numbers : lists) items.push_back(fmt::to_string(fmt::join(numbers, ".")));
  return lists.empty() ? "" : form_field(name, fmt::to_string(fmt::join(items, "_")));
}

void read_settings(const FormFields& fields, GameKind game, int version, Settings& settings) {
  for (const auto& [name, value] : fields) {
    const auto is_near = [&typed = name](const Setting& own) {
      return edit_distance(typed.substr(0, 32), own.name) <= 2;
    };
    if (const Setting* const setting = setting_of(game, name)) {
      settings.set(*setting, parse_value(*setting, value));
    } else if (name != lower_case(name) || !is_any_word(name, own_fields)) {
      // Version 1 allows fields of other meanings.
      if (version == 1 && std::ranges::none_of(settings_of(game), is_near)) continue;
      throw InputError(fmt::format("a {} has no setting {}", name_of(game), shown(name)));
    }
  }
  // The page always wrote this, so a link without it has been cut short.
  require(version > 1 || game != GameKind::hunt || settings.find("mouse-speed"), "mouse-speed");
}

void read_grid(Values& values, bool keeps_order, Link& link) {
  const auto sides = values["size"].find('x') != absent ? size_in(values["size"]) : std::nullopt;
  require(sides.has_value(), "size");
  const Size size = sides.value();
  link.board.grid = Grid(size);
  for (int index = 0; const char digit : values["walls"]) {
    const std::size_t bits = wall_digits.find(digit);
    require(bits != absent && index < size.cell_count(), "walls");
    for (int bit = cells_a_digit - 1; bit >= 0 && index < size.cell_count(); --bit, ++index) {
      link.board.grid.set_wall(size.cell_at(index), (bits >> bit & 1U) != 0);
    }
  }
  const auto cells_in = [&](const char* name) {
    std::vector<Cell> cells;
    for (const auto& at : lists_in(values, name, {size.rows, size.cols})) {
      cells.push_back({at[0], at[1]});
    }
    if (!keeps_order) std::ranges::sort(cells);
    return cells;
  };
  link.board.pieces = {cells_in("mouse"), cells_in("cat"), cells_in("cheese")};
  link.moves = lists_in(values, "moves", {size.rows, size.cols});
}

std::string grid_fields(const Board& board) {
  const Size size = board.grid.size();
  std::string walls;
  for (int first = 0; first < size.cell_count(); first += cells_a_digit) {
    std::size_t bits = 0;
    for (int at = first; at < first + cells_a_digit; ++at) {
      bits = 2 * bits + (at < size.cell_count() && !board.grid.is_floor(size.cell_at(at)) ? 1 : 0);
    }
    walls += wall_digits[bits];
  }
  walls.erase(walls.find_last_not_of('A') + 1);
  const auto cells_field = [](std::string_view name, const std::vector<Cell>& cells) {
    NumberLists lists;
    for (const Cell cell : cells) lists.push_back({cell.row, cell.col});
    return list_field(name, lists);
  };
  return form_field("size", to_text(size)) + (walls.empty() ? "" : form_field("walls", walls)) +
         cells_field("mouse", board.pieces.mice) + cells_field("cat", board.pieces.cats) +
         cells_field("cheese", board.pieces.food);
}

void read_graph(const FormFields& fields, Values& values, Link& link) {
  WrittenGraph& graph = link.board.graph.emplace();
  const int count = graph.vertices = count_in(values, "vertices", Graph::max_vertices);
  for (const auto& ends : lists_in(values, "edges", {count, count})) graph.add({ends[0], ends[1]});
  for (const auto& [name, value] : fields) {
    if (name == "name") graph.names.push_back(value);
  }
  const std::set<std::string_view> different(graph.names.begin(), graph.names.end());
  const bool names_each = std::ssize(graph.names) == count && std::ssize(different) == count;
  require(graph.names.empty() || names_each, "name");
  const auto vertices_in = [&](const char* name) {
    std::vector<std::string> typed;
    for (const auto& at : lists_in(values, name, {count})) {
      typed.push_back(names_each ? graph.names[at[0]] : std::to_string(at[0]));
    }
    return typed;
  };
  graph.pieces = {vertices_in("mouse"), vertices_in("cat"), vertices_in("cheese")};
  link.moves = lists_in(values, "moves", {count});
  link.layout = lists_in(values, "layout", {widest_layout, widest_layout});
  require(link.layout.empty() || std::ssize(link.layout) == count, "layout");
}

std::string graph_fields(const NamedPursuit& named) {
  const auto& [arena, start] = named.game;
  const int count = pursuit::place_limit(arena.board);
  NumberLists edges;
  for (int from = 0; from < count; ++from) {
    for (const int to : std::get<Graph>(arena.board).neighbours(from)) {
      if (arena.directed || from <= to) edges.push_back({from, to});
    }
  }
  std::string text =
      fmt::format("&vertices={}{}&mouse={}&cat={}", count, list_field("edges", edges), start.mouse,
                  fmt::join(start.cats, "_"));
  if (!arena.food.empty()) text += fmt::format("&cheese={}", fmt::join(arena.food, "_"));
  for (const std::string& name : named.names) text += form_field("name", name);
  return text;
}

std::string first_fields(GameKind game, const std::string& board, const Settings& settings) {
  std::string text = fmt::format("#v={}&game={}{}", newest_version, name_of(game), board);
  for (const auto& [setting, value] : settings) {
    if (setting != &game_setting()) text += form_field(setting->name, to_text(value));
  }
  return text;
}

[[noreturn]] void refuse_length() {
  throw InputError("the board is too large for a link, which holds 1 MiB");
}

/// The `mode` is the one in which it is played.
std::string address_for(const std::string& fields, Showing showing, std::string_view mode) {
  std::string address = "http://127.0.0.1:1728/" + fields;
  if (showing == Showing::unsolved)
    address += form_field("mode", mode) + form_field("hints", "off");
  if (address.size() >= longest_link) refuse_length();
  return address;
}

std::string pursuit_fields(const NamedPursuit& named) {
  const auto& [arena, start] = named.game;
  if (const auto* graph = std::get_if<Graph>(&arena.board)) {
    // An edge takes four bytes or more, and is in two lists at most.
    std::size_t ends = 0;
    for (int from = 0; from < graph->vertex_count(); ++from) ends += graph->neighbours(from).size();
    if (2 * ends >= longest_link) refuse_length();
    return graph_fields(named);
  }
  const Grid& grid = std::get<Grid>(arena.board);
  const auto cells_of = [&](const std::vector<int>& places) {
    std::vector<Cell> cells(places.size());
    std::ranges::transform(places, cells.begin(), [&](int at) { return grid.size().cell_at(at); });
    return cells;
  };
  return grid_fields({grid, {cells_of({start.mouse}), cells_of(start.cats), cells_of(arena.food)}});
}

}  // namespace

Link parse_link(std::string_view address) {
  take_until(address, '#');
  const FormFields fields = form_fields(address);
  Values values(fields.rbegin(), fields.rend());
  const int version = count_in(values, "v", std::numeric_limits<int>::max());
  if (version > newest_version) throw InputError("the link needs a newer version of catmouse");
  require(is_any_word(values["game"], version == 1 ? "duel hunt" : "duel hunt pursuit"), "game");
  Link link;
  add_setting(link.board.settings, game_setting(), values["game"]);
  const GameKind game = stated_game(link.board.settings).value();
  read_settings(fields, game, version, link.board.settings);
  if (game == GameKind::pursuit && values.contains("vertices")) {
    read_graph(fields, values, link);
  } else {
    read_grid(values, game == GameKind::hunt && version > 1, link);
  }
  link.mode = word_in(values, "mode", modes_of(game));
  for (std::string_view names = values["searches"]; !names.empty();) {
    link.searches.emplace_back(take_until(names, '_'));
  }
  require(link.searches.empty() || link.searches.size() == 2, "searches");
  link.hints = word_in(values, "hints", "on off") != "off";
  link.plan = values["plan"];
  link.plan_label = values["plan-label"];
  link.plan_xy = word_in(values, "plan-xy", "yes no") == "yes";
  link.plan_one_based = word_in(values, "plan-one-based", "yes no") == "yes";
  link.plan_reversed = word_in(values, "plan-reversed", "yes no") == "yes";
  return link;
}

std::string to_fragment(const Link& link) {
  const Board& board = link.board;
  std::string text = first_fields(
      stated_game(board.settings).value(),
      board.graph ? graph_fields(to_pursuit(board)) : grid_fields(board), board.settings);
  const auto add = [&](std::string_view name, std::string_view value) {
    if (!value.empty()) text += form_field(name, value);
  };
  add("mode", link.mode);
  add("searches", fmt::to_string(fmt::join(link.searches, "_")));
  add("hints", link.hints ? "" : "off");
  add("plan", link.plan);
  add("plan-label", link.plan_label);
  add("plan-xy", link.plan_xy ? "yes" : "");
  add("plan-one-based", link.plan_one_based ? "yes" : "");
  add("plan-reversed", link.plan_reversed ? "yes" : "");
  return text + list_field("moves", link.moves) + list_field("layout", link.layout);
}

std::string to_address(const duel::Game& game, Showing showing) {
  const auto& [arena, start] = game;
  if (arena.turn_limit == 0) throw InputError("the game is over: its turn limit has run out");
  const std::string board = grid_fields({arena.grid, {{start.mouse}, {start.cat}, {arena.food}}});
  return address_for(first_fields(GameKind::duel, board, duel::settings().written(game)), showing,
                     to_text(start.to_move));
}

std::string to_address(const hunt::Game& game, Showing showing) {
  const std::string board = grid_fields({Grid(game.size), {game.mice, game.cats, game.cheeses}});
  return address_for(first_fields(GameKind::hunt, board, hunt::settings().written(game)), showing,
                     "play");
}

std::string to_address(const NamedPursuit& named, Showing showing) {
  const Settings settings = pursuit::settings().written(named.game);
  return address_for(first_fields(GameKind::pursuit, pursuit_fields(named), settings), showing,
                     to_text(named.game.start.to_move));
}

}  // namespace catmouse::formats
