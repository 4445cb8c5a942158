#include <fmt/format.h>

#include <memory>

#include "asking.hpp"
#include "boards.hpp"
#include "core/geometry.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "formats/boards/board_writer.hpp"
#include "games.hpp"
#include "graph_lines.hpp"
#include "lab/random_pursuit.hpp"
#include "pursuit/settings.hpp"
#include "render/pursuit_svg.hpp"
#include "running.hpp"

namespace catmouse::python {
namespace {

/// A pursuit whose positions share one board. With no cat it is a bare board, and has no mouse.
///
/// Python sees a place as a cell or as a vertex's number. Names are only for messages and pictures.
class Pursuit {
 public:
  explicit Pursuit(formats::NamedPursuit named)
      : position_(named.game.start),
        shared_(std::make_shared<const formats::NamedPursuit>(std::move(named))) {}

  const pursuit::Arena& arena() const { return shared_->game.arena; }
  const pursuit::Position& position() const { return position_; }
  const std::vector<std::string>& names() const { return shared_->names; }
  const Grid* grid() const { return std::get_if<Grid>(&arena().board); }
  bool is_bare() const { return position_.cats.empty(); }
  pursuit::Game game() const { return {arena(), position_}; }

  /// A game with only the settings.
  pursuit::Game rules() const {
    pursuit::Game rules =
        pursuit::settings().blank_game(pursuit::settings().changed(shared_->game));
    rules.start.to_move = position_.to_move;
    return rules;
  }

  /// Throws InputError for a bare board.
  void require_pieces() const {
    if (is_bare()) throw InputError("the board has no pieces; give mouse and cats by keyword");
  }

  std::optional<Side> winner() const {
    return is_bare() ? std::nullopt : pursuit::ending(arena(), position_);
  }

  Pursuit after(nb::handle move) const {
    require_pieces();
    if (winner()) throw InputError("the game is over");
    const std::vector<int> to = places_of(move);
    pursuit::require_legal(arena(), position_, to, shared_->place_names());
    Pursuit next = *this;
    next.position_ = pursuit::after_move(position_, to);
    return next;
  }

  std::vector<int> places_of(nb::handle move) const {
    std::vector<int> places;
    if (grid() == nullptr) {
      for (const nb::handle item : items_of(move, "a move", "a list of vertices such as [3]")) {
        const int vertex = integer_of(item, "a vertex");
        if (!pursuit::is_place(arena().board, vertex)) {
          throw InputError(fmt::format("the graph has no vertex {}", vertex));
        }
        places.push_back(vertex);
      }
      return places;
    }
    for (const Cell cell : cells_of(move, "a move")) {
      require_inside(grid()->size(), cell, "cell");
      places.push_back(grid()->size().index_of(cell));
    }
    return places;
  }

  nb::object to_places(std::span<const int> places) const {
    return to_tuple(places, [&](int place) {
      return grid() ? to_python(grid()->size().cell_at(place)) : nb::cast(place);
    });
  }

 private:
  pursuit::Position position_;
  std::shared_ptr<const formats::NamedPursuit> shared_;
};

std::string typed_vertex(const formats::WrittenGraph& graph, int vertex) {
  const bool is_named = vertex >= 0 && vertex < std::ssize(graph.names);
  return is_named ? graph.names[vertex] : std::to_string(vertex);
}

/// Puts one kind of piece on the places that a keyword lists, in place of the board's own.
void place_pieces(formats::Board& board, nb::handle places, std::string_view what,
                  std::vector<Cell> formats::Pieces::*cells,
                  std::vector<std::string> formats::TypedPieces::*vertices) {
  if (!board.graph) {
    board.pieces.*cells = cells_of(places, what);
    return;
  }
  std::vector<std::string>& typed = board.graph->pieces.*vertices;
  typed.clear();
  for (const nb::handle vertex : items_of(places, what, "a list of vertices such as [3]")) {
    typed.push_back(typed_vertex(*board.graph, integer_of(vertex, "a vertex")));
  }
}

void place_all(formats::Board& board, nb::handle mice, nb::handle cats, nb::handle food) {
  using formats::Pieces;
  using formats::TypedPieces;
  if (mice) place_pieces(board, mice, "mouse", &Pieces::mice, &TypedPieces::mice);
  if (cats) place_pieces(board, cats, "cats", &Pieces::cats, &TypedPieces::cats);
  if (food) place_pieces(board, food, "food", &Pieces::food, &TypedPieces::food);
}

bool has_pieces(const formats::Board& board) {
  const auto any = [](const auto& pieces) {
    return !pieces.mice.empty() || !pieces.cats.empty() || !pieces.food.empty();
  };
  return board.graph ? any(board.graph->pieces) : any(board.pieces);
}

/// The rules would name the vertices by number, which says nothing to someone who gave labels.
void require_two_way(const formats::Board& board) {
  const auto& written = board.graph;
  if (!written || written->names.empty() || written->kind != Graph::Edges::one_way) return;
  if (pursuit::settings().blank_game(board.settings).arena.directed) return;
  const auto edge = Graph(written->vertices, written->edges, Graph::Edges::one_way).one_way_edge();
  if (!edge) return;
  throw InputError(
      fmt::format("an edge leads from {} to {} but none leads back; add one, or give directed=True",
                  written->names[edge->from], written->names[edge->to]));
}

Pursuit make_pursuit(nb::handle source, const nb::dict& given, bool bare) {
  Keywords keywords(given);
  Draft draft = draft_of(source, formats::GameKind::pursuit, keywords);
  if (!bare) {
    const nb::handle mouse = keywords.take("mouse");
    if (mouse && !draft.board.graph) cell_of(mouse, "mouse");
    place_all(draft.board, mouse ? nb::make_tuple(mouse) : nb::object(), keywords.take("cats"),
              keywords.take("food"));
  }
  keywords.finish();
  require_two_way(draft.board);
  const bool placed = !bare && has_pieces(draft.board);
  return Pursuit(
      game_from(std::move(draft), placed ? formats::to_pursuit : formats::to_bare_pursuit));
}

nb::object mice_of(const Pursuit& game) {
  if (game.is_bare()) return nb::tuple();
  return game.to_places(pursuit::pieces_of(game.position(), Side::mouse));
}

Draft draft_of_pursuit(const Pursuit& game) {
  formats::Board board{.settings = pursuit::settings().in_force(game.rules())};
  if (const auto* graph = std::get_if<Graph>(&game.arena().board)) {
    board.graph = {
        .vertices = graph->vertex_count(), .kind = Graph::Edges::one_way, .names = game.names()};
    for (int from = 0; from < graph->vertex_count(); ++from) {
      for (const int to : graph->neighbours(from)) board.graph->add({from, to});
    }
  } else {
    board.grid = *game.grid();
  }
  place_all(board, mice_of(game), game.to_places(game.position().cats),
            game.to_places(game.arena().food));
  return {std::move(board)};
}

/// A grid's rows, or a graph's adjacency lists.
nb::object board_of_pursuit(const Pursuit& game) {
  if (game.grid() != nullptr) return nb::cast(formats::rows_of(*game.grid()));
  const auto& graph = std::get<Graph>(game.arena().board);
  nb::list lists;
  for (int from = 0; from < graph.vertex_count(); ++from) {
    lists.append(nb::list(game.to_places(graph.neighbours(from))));
  }
  return lists;
}

nb::list pursuit_moves(const Pursuit& game) {
  game.require_pieces();
  if (game.winner()) return {};
  LongList moves(0, game.position().cats.size());
  pursuit::for_each_move(game.arena(), game.position(),
                         [&](std::span<const int> to) { moves.append(game.to_places(to)); });
  return moves.take();
}

Report ask_pursuit(const Pursuit& game, std::string_view name, const nb::dict& keywords) {
  const Inquiry inquiry(formats::GameKind::pursuit, name, keywords);
  if (questions::find(formats::GameKind::pursuit, name).uses_pieces) game.require_pieces();
  return inquiry.report(inquiry.ask_unlocked(formats::NamedPursuit{game.game()}));
}

/// Here the vertices go by their names.
std::pair<Report, std::string> describe_pursuit(const Pursuit& game, std::string_view name,
                                                const nb::dict& keywords) {
  game.require_pieces();
  return Inquiry(formats::GameKind::pursuit, name, keywords)
      .describe(formats::NamedPursuit{game.game(), game.names()});
}

std::string_view pursuit_winner(const Pursuit& game, const nb::dict& limits) {
  game.require_pieces();
  const auto winner = unlocked(
      limits_of(limits), [&](const Limits& given) { return pursuit::winner(game.game(), given); });
  return winner ? to_text(*winner) : "standoff";
}

int cop_number(const Pursuit& game, const nb::dict& limits) {
  return unlocked(limits_of(limits),
                  [&](const Limits& given) { return pursuit::number(game.arena(), given); });
}

bool cats_can_catch(const Pursuit& game, nb::handle count, const nb::dict& limits) {
  return unlocked(limits_of(limits), [&, cats = integer_of(count, "cats")](const Limits& given) {
    return pursuit::can_catch(game.arena(), cats, given);
  });
}

std::string cats_svg(const Pursuit& game, nb::handle cats, std::string_view caption) {
  return render::cats_svg(game.arena().board, game.places_of(cats), caption, game.names());
}

std::string pursuit_svg(const Pursuit& game, const nb::list& moves, std::string_view caption) {
  if (game.is_bare()) return cats_svg(game, nb::tuple(), caption);
  std::vector<pursuit::Move> line;
  Pursuit played = game;
  for (const nb::handle move : moves) {
    line.push_back({played.position().to_move, game.places_of(move)});
    played = played.after(move);
  }
  return render::line_svg(game.game(), line, caption, game.names());
}

nb::list generate_pursuits(nb::handle count, nb::handle seed, const nb::dict& given) {
  Keywords keywords(given);
  lab::PursuitRecipe recipe{.settings = keywords.take_settings(pursuit::settings().all())};
  if (const nb::handle size = keywords.take("size")) recipe.size = size_of(size);
  if (const nb::handle walls = keywords.take("walls")) recipe.walls = real_of(walls, "walls");
  if (const nb::handle cats = keywords.take("cats")) recipe.cats = integer_of(cats, "cats");
  if (const nb::handle foods = keywords.take("foods")) recipe.foods = integer_of(foods, "foods");
  keywords.finish();
  lab::require_valid(recipe);
  const std::uint64_t wanted = count_of(count, "count");
  const std::uint64_t number = count_of(seed, "seed");
  LongList games(static_cast<double>(wanted),
                 8 + recipe.size.cell_count() / 512 + recipe.foods / 16);
  for (std::uint64_t board = 1; board <= wanted; ++board) {
    games.append(nb::cast(Pursuit({lab::random_pursuit(recipe, number, board)})));
  }
  return games.take();
}

std::size_t hash_pursuit(const Pursuit& game) {
  const auto& [mouse, cats, to_move] = game.position();
  std::uint64_t hash = Hash()(std::pair(mouse, to_move));
  for (const int cat : cats) hash = Hash()(std::pair(hash, cat));
  const auto* graph = std::get_if<Graph>(&game.arena().board);
  // Enough to tell the graphs of a catalogue apart, and quick for a large one.
  for (int from = 0; graph && from < std::min(graph->vertex_count(), 16); ++from) {
    for (const int to : graph->neighbours(from)) hash = Hash()(std::pair(hash, to));
  }
  return hash;
}

bool same_pursuit(const Pursuit& one, const Pursuit& other) {
  return one.position() == other.position() &&
         (&one.arena() == &other.arena() || one.arena() == other.arena());
}

void bind_pursuit_values(nb::class_<Pursuit>& type) {
  type.def_prop_ro("board", board_of_pursuit)
      .def_prop_ro("names", &Pursuit::names)
      .def_prop_ro("size",
                   [](const Pursuit& game) {
                     return game.grid() ? to_python(game.grid()->size()) : nb::none();
                   })
      .def_prop_ro("vertices",
                   [](const Pursuit& game) { return pursuit::place_limit(game.arena().board); })
      .def_prop_ro("mice", mice_of)
      .def_prop_ro("cats", [](const Pursuit& game) { return game.to_places(game.position().cats); })
      .def_prop_ro("food", [](const Pursuit& game) { return game.to_places(game.arena().food); })
      .def_prop_ro("to_move", [](const Pursuit& game) { return to_text(game.position().to_move); })
      .def_prop_ro("winner", [](const Pursuit& game) { return to_python(game.winner()); })
      .def_prop_ro(
          "settings",
          [](const Pursuit& game) { return to_python(pursuit::settings().in_force(game.rules())); })
      .def_prop_ro(
          "stated",
          [](const Pursuit& game) { return to_python(pursuit::settings().changed(game.rules())); })
      .def_prop_ro("can_draw",
                   [](const Pursuit& game) { return render::can_draw(game.arena().board); })
      .def("__eq__", same_pursuit, nb::is_operator())
      .def("__hash__", hash_pursuit);
}

}  // namespace

void bind_pursuit(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<Pursuit> type(module, "Pursuit");
  bind_pursuit_values(type);
  type.def("draft", draft_of_pursuit)
      .def("legal_moves", pursuit_moves)
      .def("after", &Pursuit::after, "move"_a.none())
      .def("to_text",
           [](const Pursuit& game) { return formats::to_board_text(game.game(), game.names()); })
      .def("to_json",
           [](const Pursuit& game) { return formats::to_board_json(game.game(), game.names()); })
      .def("to_svg", pursuit_svg)
      .def("cats_svg", cats_svg)
      .def("find_winner", pursuit_winner)
      .def("ask", ask_pursuit)
      .def("describe", describe_pursuit)
      .def("cop_number", cop_number)
      .def("can_catch", cats_can_catch);
  module.def("make_pursuit", make_pursuit, "source"_a.none(), "keywords"_a, "bare"_a);
  module.def("cop_numbers", cop_numbers, "lines"_a.none(), "keywords"_a);
  module.def("generate_pursuits", generate_pursuits);
}

}  // namespace catmouse::python
