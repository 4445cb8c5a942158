#include <fmt/format.h>

#include <algorithm>
#include <array>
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
  explicit ObjectReader(Input& input) : input_(input), board_{.line = input.text.line()} {}

  Board read(JsonText object) {
    members_.reserve(8);
    object.for_each([&](JsonText key, JsonText value) {
      input_.memory.require(4 * sizeof(Member) * members_.size());
      input_.text.clock().count(sizeof(Member));
      members_.push_back({key.plain(), value});
    });
    for (const std::string_view name : input_.requested_keys) {
      take({name}, [&](JsonText value) {
        board_.requested.push_back({name, std::string(value.text)});
      });
    }
    take({"id"}, [&](JsonText id) { board_.id = id.compact(input_.memory); });
    if (!take({"grid"}, [&](JsonText rows) { read_grid(rows); }) && !read_graph() &&
        !read_lists()) {
      throw InputError(R"(the JSON object has no "grid" or "graph", nor "nodes" with "edges", )"
                       R"(nor a "size" with lists of pieces)");
    }
    std::erase_if(members_, [&](const Member& member) {
      bool is_known = true;
      at(member.value, [&] { is_known = take_setting(member); });
      return is_known;
    });
    constexpr std::size_t most_warnings = 100;
    members_.resize(std::min(members_.size(), most_warnings));
    for (const Member& member : members_) {
      input_.warn(
          {{.line = board_.line}, fmt::format("ignored the key {}", shown(member.key)), true});
    }
    if (input_.graphs.keeps_source) board_.source = object.text;
    return std::move(board_);
  }

 private:
  struct Member {
    std::string key;
    JsonText value;
  };

  /// Runs `step`, and gives its error the value's line.
  void at(JsonText value, const auto& step) const {
    try {
      step();
    } catch (const InputError& error) {
      throw error.place().line != 0 ? error : error.at({.line = input_.text.line_of(value.text)});
    }
  }

  /// Takes out the member that has one of the keys, and returns whether there was one to `use`.
  bool take(std::initializer_list<std::string_view> keys, const auto& use) {
    const auto matches = [&](const Member& member) {
      return std::ranges::any_of(keys,
                                 [&](std::string_view key) { return is_word(member.key, key); });
    };
    const auto found = std::ranges::find_if(members_, matches);
    if (found == members_.end()) return false;
    if (const auto again = std::find_if(found + 1, members_.end(), matches);
        again != members_.end()) {
      at(again->value,
         [&] { throw InputError(fmt::format("the key {} is given twice", shown(*keys.begin()))); });
    }
    const JsonText value = found->value;
    members_.erase(found);
    at(value, [&] { use(value); });
    return true;
  }

  void read_grid(JsonText grid) {
    const auto require = [&](bool holds, JsonText value) {
      if (holds) return;
      throw InputError(R"("grid" must be a list of rows in quotes, such as ["M.C", "..F"])",
                       {.line = input_.text.line_of(value.text)});
    };
    require(grid.is_list(), grid);
    std::vector<TextLine> rows;
    rows.reserve(16);
    std::int64_t line = input_.text.line_of(grid.text);
    const char* counted = grid.text.data();
    grid.for_each([&](JsonText, JsonText item) {
      require(item.is_string() || item.is_list(), item);
      line += std::count(std::exchange(counted, item.text.data()), item.text.data(), '\n');
      TextLine row{.text = item.is_string() ? item.plain() : "", .number = line};
      if (!input_.symbols.are_usual()) row.text = input_.symbols.translated(row.text);
      // A tile map's cells may be numbers.
      if (item.is_list())
        item.for_each([&](JsonText, JsonText cell) {
          const std::string letter = input_.symbols.translated(cell.plain());
          require(letter.size() == 1, cell);
          row.text += letter;
        });
      input_.text.clock().count(item.text.size());
      if (rows.size() <= Size::max_side) rows.push_back(std::move(row));
    });
    draw_rows(input_, rows, input_.symbols.space_is_floor(), board_);
  }

  bool read_graph() {
    const auto is_links = [](const Member& member) {
      return is_any_word(member.key, "edges links");
    };
    const bool has_links =
        std::ranges::any_of(members_, is_links) && take({"nodes"}, [&](JsonText nodes) {
          take({"edges", "links"},
               [&](JsonText links) { board_.graph = read_node_links(input_, nodes, links); });
        });
    if (has_links) take({"multigraph"}, [](JsonText) {});
    take({"graph"}, [&](JsonText graph) {
      if (!has_links) board_.graph = read_neighbour_lists(input_, graph);
      if (has_links && !graph.is_object())
        throw InputError(R"(give "graph" or "nodes", but not both)");
      if (has_links) refuse_nested_settings(graph);
    });
    if (!board_.graph) return false;
    const auto into = [this](std::vector<std::string>& vertices) {
      return [this, &vertices](JsonText value) { vertices = read_vertices(input_, value); };
    };
    take({"mouse", "mice"}, into(board_.graph->pieces.mice));
    take({"cats", "cat"}, into(board_.graph->pieces.cats));
    take({"food", "cheeses"}, into(board_.graph->pieces.food));
    return true;
  }

  bool read_lists() {
    const bool has_size = take({"size"}, [&](JsonText size) {
      const std::vector<Cell> sides = listed_cells(size.compact(input_.memory));
      if (sides.size() != 1) {
        throw InputError(fmt::format("\"size\" must be [rows, columns], not {}", shown(size.text)));
      }
      board_.grid = Grid({sides.front().row, sides.front().col});
    });
    const auto into = [this](std::vector<Cell>& cells) {
      return [this, &cells](JsonText value) {
        const std::string list = value.compact(input_.memory);
        if (!(cells = listed_cells(list)).empty() || list == "[]") return;
        throw InputError(
            fmt::format("pieces must be a list of cells, such as [[6, 2]], not {}", shown(list)));
      };
    };
    take({"mice", "mouse"}, into(board_.pieces.mice));
    take({"cats", "cat"}, into(board_.pieces.cats));
    take({"cheeses", "food"}, into(board_.pieces.food));
    return has_size;
  }

  /// False for a key that cannot change the answer.
  bool take_setting(const Member& member) {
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
  }

  void refuse_part_of_board(const std::string& key, JsonText value) const {
    const auto is_slip = [bare = bare_name(key)](std::string_view name) {
      return is_slip_of(bare, name) && !name.starts_with(bare);
    };
    if ((names_pieces(key) && !value.is_null()) ||
        (value.is_list() && std::ranges::any_of(std::array{"food", "cheeses", "walls"}, is_slip))) {
      throw pieces_error(
          key,
          R"(mark a grid's pieces in its rows, and list others as "mouse", "cats" and "food")");
    }
    if (!value.is_list() && !value.is_object()) return;
    const Size size = board_.grid.size();
    const bool is_other_size =
        is_word(key, "size") && listed_cells(value.text) != std::vector{Cell{size.rows, size.cols}};
    if (board_.graph ? is_any_word(key, "nodes edges links")
                     : is_other_size || is_any_word(key, "graph nodes")) {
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

Board read_json_board(Input& input, JsonText object) { return ObjectReader(input).read(object); }

}  // namespace catmouse::formats
