#include "formats/graphs/pursuits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/geometry.hpp"
#include "core/text.hpp"
#include "formats/boards/games.hpp"
#include "formats/text/words.hpp"
#include "pursuit/settings.hpp"

namespace catmouse::formats {
namespace {

/// Takes the board's grid or graph, and leaves its pieces.
NamedPursuit take_board(Board& board, const Overrides& overrides) {
  prepare(GameKind::pursuit, board, overrides);
  NamedPursuit named{.game = pursuit::settings().blank_game(board.settings)};
  pursuit::Arena& arena = named.game.arena;
  if (auto& graph = board.graph) {
    if (graph->is_called_directed && !graph->kind && board.settings.find("directed") == nullptr) {
      throw InputError(
          "the file makes its edges one-way, but 'directed' is not set to yes or no; "
          "make them two-way",
          {}, {"directed"});
    }
    const auto by_setting = arena.directed ? Graph::Edges::one_way : Graph::Edges::two_way;
    arena.board = Graph(graph->vertices, graph->edges, graph->kind.value_or(by_setting));
    named.names = std::move(graph->names);
    named.graph6 = std::move(graph->graph6);
  } else {
    arena.board = std::move(board.grid);
  }
  pursuit::require_valid_board(arena, named.place_names());
  return named;
}

/// Where one kind of piece is found.
struct PieceKind {
  std::string_view name;
  std::vector<Cell> Pieces::*cells;
  std::vector<std::string> TypedPieces::*typed;
};

constexpr PieceKind mouse_kind{"mouse", &Pieces::mice, &TypedPieces::mice};
constexpr PieceKind cat_kind{"cat", &Pieces::cats, &TypedPieces::cats};
constexpr PieceKind food_kind{"food", &Pieces::food, &TypedPieces::food};

std::vector<int> places_of(const PieceKind& kind, const NamedPursuit& named, const Board& board,
                           const Overrides& overrides) {
  const std::vector<std::string>& laid_over = overrides.typed.*kind.typed;
  std::vector<int> places;
  if (board.graph) {
    for (const std::string& typed :
         laid_over.empty() ? board.graph->pieces.*kind.typed : laid_over) {
      places.push_back(named.vertex_for(kind.name, typed));
    }
    return places;
  }
  if (laid_over.size() > (overrides.pieces.*kind.cells).size()) {
    throw InputError(
        fmt::format("this board is a grid, so the {}'s place is a cell such as 2,7", kind.name));
  }
  const Size size = std::get<Grid>(named.game.arena.board).size();
  for (const Cell cell : board.pieces.*kind.cells) {
    require_inside(size, cell, kind.name);
    places.push_back(size.index_of(cell));
  }
  // On a grid the pieces are numbered in reading order, however they were listed.
  std::ranges::sort(places);
  return places;
}

void require_placed(const std::vector<int>& mice, const std::vector<int>& cats, bool on_graph) {
  if (mice.size() > 1) {
    throw InputError(fmt::format(
        "a pursuit has one mouse, but the board has {}; for several, use 'catmouse hunt solve'",
        mice.size()));
  }
  std::vector<std::string> missing;
  if (mice.empty()) missing.emplace_back("mouse");
  if (cats.empty()) missing.emplace_back("cat");
  if (missing.empty()) return;
  const bool both = missing.size() > 1;
  const std::string_view letters = both ? "M and C" : mice.empty() ? "M" : "C";
  throw InputError(
      fmt::format("the {} has no {}; {} {} {}", on_graph ? "graph" : "board",
                  listed(missing, "and no"), on_graph ? "place" : "mark", both ? "them" : "it",
                  on_graph ? "in JSON" : fmt::format("with {}", letters)),
      {}, missing);
}

}  // namespace

std::string NamedPursuit::text_of(int place) const {
  return names.empty() ? pursuit::place_text(game.arena.board, place) : names.at(place);
}

pursuit::PlaceNames NamedPursuit::place_names() const {
  return [this](int place) { return text_of(place); };
}

std::optional<int> NamedPursuit::find_vertex(std::string_view typed) const {
  const int vertex = names.empty() ? number_in<int>(trimmed(typed)).value_or(-1)
                                   : std::ranges::find(names, typed) - names.begin();
  return pursuit::is_place(game.arena.board, vertex) ? std::optional(vertex) : std::nullopt;
}

int NamedPursuit::vertex_for(std::string_view piece, std::string_view typed) const {
  if (const auto vertex = find_vertex(typed)) return *vertex;
  throw InputError(fmt::format("the {} is on {}, but {}", piece, shown(typed),
                               names.empty()
                                   ? fmt::format("the graph's vertices are 0 to {}",
                                                 pursuit::place_limit(game.arena.board) - 1)
                                   : "no vertex has that name"));
}

NamedPursuit to_pursuit(Board board, const Overrides& overrides) {
  if (board.graph) {
    board.graph->rules.set_all(board.settings);
    board.settings = std::move(board.graph->rules);
  }
  NamedPursuit named = take_board(board, overrides);
  const std::vector<int> mice = places_of(mouse_kind, named, board, overrides);
  pursuit::Game& game = named.game;
  game.start.cats = places_of(cat_kind, named, board, overrides);
  game.arena.food = places_of(food_kind, named, board, overrides);
  require_placed(mice, game.start.cats, board.graph.has_value());
  game.start.mouse = mice.front();
  pursuit::require_valid(game, named.place_names());
  return named;
}

NamedPursuit to_bare_pursuit(Board board, const Overrides& overrides) {
  return take_board(board, overrides);
}

}  // namespace catmouse::formats
