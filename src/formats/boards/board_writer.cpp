#include "formats/boards/board_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/geometry.hpp"
#include "core/text.hpp"
#include "duel/settings.hpp"
#include "formats/boards/board.hpp"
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

/// Makes a grid's rows one at a time, since the largest has 16 MiB of them.
class RowMaker {
 public:
  explicit RowMaker(const Grid& grid) : size_(grid.size()), grid_(&grid) {}

  explicit RowMaker(const duel::Game& game) : RowMaker(game.arena.grid) {
    pieces_ = {{game.arena.food, 'F'}, {game.start.mouse, 'M'}, {game.start.cat, 'C'}};
    order_pieces();
  }

  explicit RowMaker(const hunt::Game& game) : size_(game.size) {
    for (const Cell cell : game.cheeses) pieces_.emplace_back(cell, 'F');
    for (const Cell cell : game.mice) pieces_.emplace_back(cell, 'M');
    for (const Cell cell : game.cats) pieces_.emplace_back(cell, 'C');
    order_pieces();
  }

  explicit RowMaker(const pursuit::Game& game) : RowMaker(std::get<Grid>(game.arena.board)) {
    for (const int food : game.arena.food) pieces_.emplace_back(size_.cell_at(food), 'F');
    for (const int cat : game.start.cats) pieces_.emplace_back(size_.cell_at(cat), 'C');
    if (!game.start.cats.empty()) pieces_.emplace_back(size_.cell_at(game.start.mouse), 'M');
    order_pieces();
  }

  std::vector<std::string> rows() const {
    std::vector<std::string> rows(size_.rows);
    for (int row = 0; row < size_.rows; ++row) append_row(row, rows[row]);
    return rows;
  }

  /// The rows after the `text`, with a separator between them and an ending.
  std::string joined(std::string text, std::string_view separator, std::string_view ending,
                     const Spill& spill) const {
    constexpr std::size_t long_text = 1 << 16;
    const std::size_t whole =
        text.size() + size_.rows * (size_.cols + separator.size()) + ending.size();
    text.reserve(spill ? std::min(whole, long_text) : whole);
    for (int row = 0; row < size_.rows; ++row) {
      if (spill && text.size() >= long_text) spill(std::exchange(text, {}));
      append_row(row, text);
      text += row + 1 < size_.rows ? separator : ending;
    }
    return text;
  }

 private:
  using Piece = std::pair<Cell, char>;

  /// Throws InputError for one that has no cell to itself.
  void order_pieces() {
    std::ranges::sort(pieces_);
    std::optional<Cell> last;
    for (const auto& [cell, letter] : pieces_) {
      require_inside(size_, cell, "piece");
      if (std::exchange(last, cell) != cell && (!grid_ || grid_->is_floor(cell))) continue;
      throw InputError(fmt::format("a written board cannot have two things at {}", to_text(cell)));
    }
  }

  void append_row(int row, std::string& text) const {
    text.append(size_.cols, '.');
    const std::span<char> cells = std::span(text).last(size_.cols);
    for (int col = 0; grid_ && col < size_.cols; ++col) {
      cells[col] = grid_->is_floor({row, col}) ? '.' : '#';
    }
    const auto row_of = [](const Piece& piece) { return piece.first.row; };
    for (const auto& [cell, letter] : std::ranges::equal_range(pieces_, row, {}, row_of)) {
      cells[cell.col] = letter;
    }
  }

  Size size_;
  /// Null where there are no walls.
  const Grid* grid_ = nullptr;
  /// In reading order.
  std::vector<Piece> pieces_;
};

std::string board_text(std::string text, const Settings& settings, const RowMaker& rows,
                       const Spill& spill) {
  for (const auto& [setting, value] : settings) {
    text += fmt::format("{}: {}\n", setting->name, to_text(value));
  }
  return rows.joined(std::move(text), "\n", "\n", spill);
}

/// Ends an object that has been begun. Rows have no letter that JSON escapes.
std::string board_json(JsonWriter& json, const Settings& settings, const RowMaker& rows,
                       const Spill& spill) {
  json.key("grid").begin_array().value("").end_array();
  const std::string line = write_settings(json, settings).end_object().take_line();
  const std::size_t gap = line.find("\"\"]") + 1;
  return rows.joined(line.substr(0, gap), "\",\"", std::string_view(line).substr(gap), spill);
}

/// Marks the pieces in the rows if each has a cell to itself, and otherwise lists them.
std::string grid_json(JsonWriter& json, const Settings& settings, const auto& game,
                      const Grid& grid, const Pieces& pieces, const Spill& spill) {
  std::vector<Cell> all = pieces.food;
  all.insert(all.end(), pieces.cats.begin(), pieces.cats.end());
  all.insert(all.end(), pieces.mice.begin(), pieces.mice.end());
  std::ranges::sort(all);
  if (std::ranges::adjacent_find(all) == all.end()) {
    return board_json(json, settings, RowMaker(game), spill);
  }
  json.field("mouse", pieces.mice).field("cats", pieces.cats).field("food", pieces.food);
  return board_json(json, settings, RowMaker(grid), spill);
}

Pieces cells_of(const pursuit::Game& game, Size size) {
  Pieces pieces;
  for (const int food : game.arena.food) pieces.food.push_back(size.cell_at(food));
  for (const int cat : game.start.cats) pieces.cats.push_back(size.cell_at(cat));
  if (!pieces.cats.empty()) pieces.mice = {size.cell_at(game.start.mouse)};
  return pieces;
}

}  // namespace

std::vector<std::string> rows_of(const Grid& grid) { return RowMaker(grid).rows(); }
std::vector<std::string> rows_of(const duel::Game& game) { return RowMaker(game).rows(); }
std::vector<std::string> rows_of(const hunt::Game& game) { return RowMaker(game).rows(); }
std::vector<std::string> rows_of(const pursuit::Game& game) { return RowMaker(game).rows(); }

std::string to_board_text(const duel::Game& game, const Spill& spill) {
  return board_text("", duel::settings().written(game), RowMaker(game), spill);
}

std::string to_board_text(const hunt::Game& game, const Spill& spill) {
  return board_text("game: hunt\n", hunt::settings().written(game), RowMaker(game), spill);
}

std::string to_board_text(const pursuit::Game& game, std::span<const std::string> names) {
  if (std::holds_alternative<Graph>(game.arena.board)) return to_board_json(game, names);
  return board_text("game: pursuit\n", pursuit::settings().written(game), RowMaker(game), {});
}

std::string to_board_json(const duel::Game& game, const Spill& spill) {
  return grid_json(JsonWriter().begin_object(), duel::settings().written(game), game,
                   game.arena.grid, {{game.start.mouse}, {game.start.cat}, {game.arena.food}},
                   spill);
}

std::string to_board_json(const hunt::Game& game, const Spill& spill) {
  const Settings settings = hunt::settings().written(game);
  const bool grid_keeps_order = std::ranges::is_sorted(game.cats) &&
                                std::ranges::is_sorted(game.mice) &&
                                std::ranges::is_sorted(game.cheeses);
  if (!grid_keeps_order) return to_listed_json(game, settings);
  return board_json(JsonWriter().begin_object(), settings, RowMaker(game), spill);
}

std::string to_board_json(const pursuit::Game& game, std::span<const std::string> names) {
  const Settings settings = pursuit::settings().written(game);
  JsonWriter json;
  json.begin_object();
  if (const auto* grid = std::get_if<Grid>(&game.arena.board)) {
    return grid_json(json.field("game", "pursuit"), settings, game, *grid,
                     cells_of(game, grid->size()), {});
  }
  write_lists(json.key("graph"), std::get<Graph>(game.arena.board), names);
  if (!game.start.cats.empty()) {
    write_vertex(json.key("mouse"), game.start.mouse, names);
    write_vertices(json.key("cats"), game.start.cats, names);
    write_vertices(json.key("food"), game.arena.food, names);
  }
  return write_settings(json, settings).end_object().take_line();
}

std::string to_listed_json(const hunt::Game& game, const Settings& settings) {
  JsonWriter json;
  json.begin_object().field("size", std::vector{game.size.rows, game.size.cols});
  json.field("cats", game.cats).field("mice", game.mice).field("cheeses", game.cheeses);
  return write_settings(json, settings).end_object().take_line();
}

std::string to_leetcode(const duel::Game& game, const Spill& spill) {
  const std::string jumps =
      fmt::format("\"]\n{}\n{}\n", game.arena.cat_jump, game.arena.mouse_jump);
  return RowMaker(game).joined("[\"", "\",\"", jumps, spill);
}

std::string to_leetcode(const Graph& graph) {
  JsonWriter json;
  return write_lists(json, graph, {}).take_line();
}

}  // namespace catmouse::formats
