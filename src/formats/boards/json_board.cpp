#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <optional>
#include <utility>
#include <vector>

#include "formats/boards/json_reader.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/boards/text_line.hpp"
#include "formats/graphs/json_graph.hpp"
#include "formats/text/typed_cells.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// One object on its way to a board. Each key is obeyed, refused, or shown not to matter.
class ObjectReader {
 public:
  ObjectReader(Input& input, JsonText object) : input_(input), board_{.line = input.text.line()} {
    members_.reserve(8);
    object.for_each([&](JsonText key, JsonText value) {
      input_.memory.require(4 * sizeof(Member) * members_.size());
      members_.push_back({key.plain(), value});
    });
  }

  Board read() {
    for (const std::string_view name : input_.requested_keys) {
      if (const auto value = take({name}))
        board_.requested.push_back({name, std::string(value->text)});
    }
    if (const auto id = take({"id"})) board_.id = id->compact(input_.memory);
    if (const auto grid = take({"grid"})) {
      read_grid(*grid);
      // What is written beside a puzzle.
      for (const std::string_view key : {"difficulty", "solution", "link"}) take({key});
      // Pieces that share a cell cannot be marked in the rows.
      const auto& [mice, cats, food] = board_.pieces;
      if (mice.empty() && cats.empty() && food.empty()) read_pieces();
    } else if (!read_graph()) {
      read_lists();
    }
    std::erase_if(members_, [&](const Member& member) { return take_setting(member); });
    constexpr std::size_t most_warnings = 100;
    members_.resize(std::min(members_.size(), most_warnings));
    for (const auto& [key, value] : members_) {
      input_.warn({{.line = board_.line}, fmt::format("ignored the key {}", shown(key)), true});
    }
    return std::move(board_);
  }

 private:
  struct Member {
    std::string key;
    JsonText value;
  };

  Place place_of(JsonText value) const { return {.line = input_.text.line_of(value.text)}; }

  /// Takes out the value of the member that has one of the keys.
  std::optional<JsonText> take(std::initializer_list<std::string_view> keys) {
    std::optional<JsonText> found;
    std::erase_if(members_, [&](const Member& member) {
      const auto is_key = [&](std::string_view key) { return is_word(member.key, key); };
      if (std::ranges::none_of(keys, is_key)) return false;
      if (!std::exchange(found, member.value)) return true;
      throw InputError(fmt::format("the key {} is given twice", shown(*keys.begin())),
                       place_of(member.value));
    });
    return found;
  }

  void read_grid(JsonText grid) {
    constexpr auto wanted = R"("grid" to be a list of rows in quotes, such as ["M.C", "..F"])";
    const Symbols& symbols = input_.symbols;
    std::vector<TextLine> rows;
    rows.reserve(16);
    std::int64_t line = place_of(grid).line;
    const char* counted = grid.text.data();
    for_each_item(input_, grid, wanted, [&](JsonText item) {
      line += std::count(std::exchange(counted, item.text.data()), item.text.data(), '\n');
      TextLine row{.number = line};
      if (item.is_string()) {
        row.text = symbols.are_usual() ? item.plain() : symbols.translated(item.plain());
      } else {
        for_each_item(input_, item, wanted, [&](JsonText cell) {
          const std::string letter = symbols.translated(cell.plain());
          if (letter.size() != 1) refuse_json(input_, wanted, cell);
          row.text += letter;
        });
      }
      if (rows.size() <= Size::max_side) rows.push_back(std::move(row));
    });
    draw_rows(input_, rows, symbols.space_is_floor(), board_);
  }

  bool read_graph() {
    const auto lists = take({"graph"});
    const auto links = take({"edges", "links"});
    const auto nodes = links ? take({"nodes"}) : std::nullopt;
    if (!lists && !nodes) return false;
    // NetworkX keeps a graph's attributes under that key.
    if (links && (!nodes || (lists && !lists->is_object()))) {
      throw InputError(R"(give either "graph", or "nodes" with their "edges")", place_of(*links));
    }
    if (nodes) take({"multigraph"});
    if (nodes && lists) refuse_nested_settings(*lists);
    WrittenGraph& graph = board_.graph.emplace(nodes ? read_node_links(input_, *nodes, *links)
                                                     : read_neighbour_lists(input_, *lists));
    const auto vertices = [&](std::optional<JsonText> value) {
      return read_vertices(input_, value.value_or(JsonText{}));
    };
    graph.pieces = {.mice = vertices(take({"mouse", "mice"})),
                    .cats = vertices(take({"cats", "cat"})),
                    .food = vertices(take({"food", "cheeses"}))};
    return true;
  }

  void read_lists() {
    const auto size = take({"size"});
    if (!size) {
      throw InputError(R"(the JSON object has no "grid" or "graph", nor "nodes" with "edges", )"
                       R"(nor a "size" with lists of pieces)");
    }
    const std::vector<Cell> sides = listed_cells(size->compact(input_.memory));
    if (sides.size() != 1) refuse_json(input_, R"("size" to be [rows, columns])", *size);
    board_.grid = Grid({sides.front().row, sides.front().col});
    read_pieces();
  }

  void read_pieces() {
    const auto cells = [&](std::optional<JsonText> value) {
      const std::string list = value && !value->is_null() ? value->compact(input_.memory) : "[]";
      std::vector<Cell> listed = listed_cells(list);
      if (value && listed.empty() && list != "[]")
        refuse_json(input_, "a list of cells, such as [[6, 2]]", *value);
      return listed;
    };
    board_.pieces = {.mice = cells(take({"mice", "mouse"})),
                     .cats = cells(take({"cats", "cat"})),
                     .food = cells(take({"cheeses", "food"}))};
  }

  /// False for a key that cannot change the answer.
  bool take_setting(const Member& member) try {
    const auto& [key, value] = member;
    input_.text.clock().count(value.text.size() + sizeof member);
    const Setting* setting = input_.names.find(key);
    if (setting == nullptr) {
      if (!trimmed(value.text, "[] ").empty() || !is_word(key, "walls"))
        refuse_part_of_board(key, value);
      refuse_slip(key, value);
      refuse_nested_settings(value);
    } else if (!value.is_null() || setting->type == Setting::Type::limit) {
      // Null leaves a setting unstated, but it is how the output spells a turn limit of none.
      add_setting(board_.settings, *setting, value.is_null() ? "none" : value.plain());
    }
    return setting != nullptr;
  } catch (const InputError& error) {
    throw error.at(place_of(member.value));
  }

  void refuse_part_of_board(const std::string& key, JsonText value) const {
    const auto is_slip = [bare = bare_name(key)](std::string_view name) {
      return is_slip_of(bare, name) && !name.starts_with(bare);
    };
    if ((names_pieces(key) && !value.is_null()) ||
        (value.is_list() && std::ranges::any_of(std::array{"food", "cheeses", "walls"}, is_slip))) {
      throw pieces_error(
          key,
          R"(mark a grid's pieces in its rows, or list them all as "mouse", "cats" and "food")");
    }
    if (!value.is_list() && !value.is_object()) return;
    const Size size = board_.grid.size();
    const bool is_other_size =
        is_word(key, "size") && listed_cells(value.text) != std::vector{Cell{size.rows, size.cols}};
    if ((is_other_size && !board_.graph) || is_any_word(key, "graph nodes")) {
      throw InputError(
          fmt::format("{} gives another board than the rest of the object does", shown(key)));
    }
  }

  void refuse_slip(const std::string& key, JsonText value) const {
    const auto refuse = [&](std::string_view meant) {
      throw InputError(fmt::format("unknown key {}; did you mean {}?", shown(key), meant));
    };
    const Setting* near = input_.names.resembled(key);
    if (near != nullptr && (is_of(input_.game, *near) || is_value_of(*near, value.plain())))
      refuse(near->name);
    for (const std::string_view name : input_.requested_keys) {
      if (is_slip_of(bare_name(key), name)) refuse(name);
    }
  }

  void refuse_nested_settings(JsonText object) const {
    if (!object.is_object()) return;
    object.for_each([&](JsonText key, JsonText) {
      const Setting* setting = input_.names.find(key.plain());
      if (setting == nullptr || setting == &game_setting()) return;
      throw InputError(fmt::format("{} is a setting, and must be a key of the board's own object",
                                   shown(key.plain())));
    });
  }

  Input& input_;
  Board board_;
  /// Those that have not yet been taken.
  std::vector<Member> members_;
};

}  // namespace

Board read_json_board(Input& input, JsonText object) {
  Board board = ObjectReader(input, object).read();
  if (input.graphs.keeps_source) board.source = object.text;
  return board;
}

}  // namespace catmouse::formats
