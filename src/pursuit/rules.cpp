#include "pursuit/rules.hpp"

#include <fmt/format.h>

#include <string_view>
#include <utility>

#include "core/geometry.hpp"
#include "core/text.hpp"

namespace catmouse::pursuit {
namespace {

void require_place(const Board& board, int place, std::string_view what) {
  if (is_place(board, place)) return;
  if (const auto* graph = std::get_if<Graph>(&board)) {
    throw InputError(fmt::format("the {} is at {}, but the graph's vertices are 0 to {}", what,
                                 place, graph->vertex_count() - 1));
  }
  if (place >= 0 && place < place_limit(board)) {
    throw InputError(fmt::format("the {} at {} is on a wall", what, place_text(board, place)));
  }
  throw InputError(fmt::format("the {} is at place {}, which is off the {} board", what, place,
                               to_text(std::get<Grid>(board).size())));
}

/// Whether lazy cats may all stay where they are. One that takes a loop has made the turn's move.
bool lazy_cats_may_stay(const Arena& arena, std::span<const int> cats) {
  const auto is_stuck = [&](int cat) { return steps(arena, Side::cat, cat).empty(); };
  const auto can_loop = [&](int cat) {
    return std::ranges::binary_search(steps(arena, Side::cat, cat), cat);
  };
  return arena.cat_pass || std::ranges::all_of(cats, is_stuck) ||
         std::ranges::any_of(cats, can_loop);
}

/// Visits, in rising order, each way to move one of the cats in `to`, from `cat` on, or none.
void for_each_lazy_move(const Arena& arena, std::vector<int>& to, std::size_t cat,
                        const std::function<void(std::span<const int>)>& visit) {
  if (cat == to.size()) {
    if (lazy_cats_may_stay(arena, to)) visit(to);
    return;
  }
  const int own = to[cat];
  const std::vector<int> found = steps(arena, Side::cat, own);
  const auto visit_step = [&](int step) {
    to[cat] = step;
    visit(to);
    to[cat] = own;
  };
  const auto loop = std::ranges::equal_range(found, own);
  std::for_each(found.begin(), loop.begin(), visit_step);
  for_each_lazy_move(arena, to, cat + 1, visit);
  std::for_each(loop.end(), found.end(), visit_step);
}

/// Visits every way to fill `to`, from `piece` on, with one of each piece's choices.
void for_each_choice(const std::vector<std::vector<int>>& choices, std::vector<int>& to,
                     std::size_t piece, const std::function<void(std::span<const int>)>& visit) {
  if (piece == to.size()) return visit(to);
  for (const int choice : choices[piece]) {
    to[piece] = choice;
    for_each_choice(choices, to, piece + 1, visit);
  }
}

/// Why a piece cannot end a turn there, when it is not among its options.
std::string obstacle(const Arena& arena, Side side, Edge step, const PlaceNames& names) {
  if (step.to == step.from) return "it has a move, and may not pass";
  const std::string from = place_text(arena.board, step.from, names);
  const std::string to = place_text(arena.board, step.to, names);
  if (is_barred_from_food(arena, side) && has_food(arena, step.to)) {
    return "cats are barred from food";
  }
  if (std::holds_alternative<Graph>(arena.board)) {
    return fmt::format("no edge leads from {} to {}", from, to);
  }
  if (!is_place(arena.board, step.to)) return "that is a wall";
  const Shape& shape = shape_of(arena, side);
  const Board open = Grid(std::get<Grid>(arena.board).size());
  bool fits = false;
  for_each_neighbour(open, shape, step.from, [&](int place) { fits = fits || place == step.to; });
  return fits ? "a wall is in the way" : fmt::format("its move is {}", to_text(shape));
}

}  // namespace

Game leetcode_913(Graph graph) {
  return {.arena = {.board = std::move(graph),
                    .food = {0},
                    .cat_pass = false,
                    .mouse_pass = false,
                    .cat_on_food = CatOnFood::barred},
          .start = {.mouse = 1, .cats = {2}}};
}

int place_limit(const Board& board) {
  const auto* graph = std::get_if<Graph>(&board);
  return graph ? graph->vertex_count() : std::get<Grid>(board).size().cell_count();
}

bool is_place(const Board& board, int place) {
  if (place < 0 || place >= place_limit(board)) return false;
  const auto* grid = std::get_if<Grid>(&board);
  return !grid || grid->is_floor(grid->size().cell_at(place));
}

std::vector<int> places_of(const Board& board) {
  std::vector<int> places;
  for (int place = 0; place < place_limit(board); ++place) {
    if (is_place(board, place)) places.push_back(place);
  }
  return places;
}

std::string place_text(const Board& board, int place, const PlaceNames& names) {
  if (names) return names(place);
  const auto* grid = std::get_if<Grid>(&board);
  return grid ? to_text(grid->size().cell_at(place)) : std::to_string(place);
}

void require_valid_board(const Arena& arena, const PlaceNames& names) {
  const auto* graph = std::get_if<Graph>(&arena.board);
  if (!graph) {
    if (floor_count(std::get<Grid>(arena.board)) == 0) throw InputError("the board has no floor");
    return;
  }
  if (graph->vertex_count() == 0) throw InputError("the graph has no vertices");
  if (const auto edge = graph->one_way_edge(); edge && !arena.directed) {
    throw InputError(fmt::format(
        "an edge leads from {} to {} but none leads back; add one, or set directed to yes",
        place_text(arena.board, edge->from, names), place_text(arena.board, edge->to, names)));
  }
  for (const Side side : {Side::cat, Side::mouse}) {
    if (shape_of(arena, side).jump_length() == 1) continue;
    throw InputError(fmt::format("{}-moves is for grids: on a graph a piece moves along an edge",
                                 to_text(side)));
  }
}

void require_valid(const Arena& arena) {
  require_valid_board(arena);
  for (const int food : arena.food) require_place(arena.board, food, "food");
}

void require_valid(const Arena& arena, const Position& position, const PlaceNames& names) {
  require_place(arena.board, position.mouse, "mouse");
  require_cat_count(static_cast<int>(position.cats.size()));
  for (const int cat : position.cats) {
    require_place(arena.board, cat, "cat");
    if (is_barred_from_food(arena, Side::cat) && has_food(arena, cat)) {
      throw InputError(fmt::format("the cat at {} is on food, from which cats are barred",
                                   place_text(arena.board, cat, names)));
    }
  }
}

void require_valid(const Game& game, const PlaceNames& names) {
  require_valid(game.arena);
  require_valid(game.arena, game.start, names);
}

void require_cat_count(int cats) {
  if (cats >= 1 && cats <= max_cats) return;
  throw InputError(fmt::format("a pursuit has from 1 to {} cats, not {}", max_cats, cats));
}

std::vector<int> steps(const Arena& arena, Side side, int from) {
  // Enough for most pieces, whose lists would otherwise cost more to grow than to find.
  constexpr std::size_t usual_most = 16;
  std::vector<int> found;
  found.reserve(usual_most);
  for_each_neighbour(arena.board, shape_of(arena, side), from, [&](int to) {
    if (!is_barred_from_food(arena, side) || !has_food(arena, to)) found.push_back(to);
  });
  return found;
}

std::vector<int> options(const Arena& arena, Side side, int from) {
  std::vector<int> found = steps(arena, side, from);
  const auto own = std::ranges::lower_bound(found, from);
  const bool has_loop = own != found.end() && *own == from;
  if (!has_loop && (may_pass(arena, side) || found.empty())) found.insert(own, from);
  return found;
}

std::optional<Side> ending(const Arena& arena, const Position& position) {
  for (const int cat : position.cats) {
    if (cat == position.mouse) return Side::cat;
    if (arena.cat_on_food == CatOnFood::wins && has_food(arena, cat)) return Side::cat;
  }
  if (has_food(arena, position.mouse)) return Side::mouse;
  return std::nullopt;
}

void for_each_move(const Arena& arena, const Position& position,
                   const std::function<void(std::span<const int>)>& visit) {
  if (position.to_move == Side::cat && arena.lazy) {
    std::vector<int> to = position.cats;
    return for_each_lazy_move(arena, to, 0, visit);
  }
  std::vector<std::vector<int>> choices;
  choices.reserve(position.cats.size());
  for (const int piece : pieces_of(position, position.to_move)) {
    choices.push_back(options(arena, position.to_move, piece));
  }
  std::vector<int> to(choices.size());
  for_each_choice(choices, to, 0, visit);
}

void require_legal(const Arena& arena, const Position& position, std::span<const int> to,
                   const PlaceNames& names) {
  const Side side = position.to_move;
  const std::span<const int> from = pieces_of(position, side);
  if (to.size() != from.size()) {
    throw InputError(
        fmt::format("the move needs {}, not {}", counted(from.size(), "place"), to.size()));
  }
  const bool lazy = side == Side::cat && arena.lazy;
  int moved = 0;
  for (std::size_t piece = 0; piece < from.size(); ++piece) {
    if (lazy && to[piece] == from[piece]) continue;
    ++moved;
    if (std::ranges::binary_search(options(arena, side, from[piece]), to[piece])) continue;
    if (to[piece] < 0 || to[piece] >= place_limit(arena.board)) {
      throw InputError(fmt::format("the board has no place {}", to[piece]));
    }
    const std::string who =
        from.size() == 1 ? fmt::format("the {}", to_text(side)) : fmt::format("cat {}", piece + 1);
    throw InputError(fmt::format("{} cannot {} {}: {}", who,
                                 to[piece] == from[piece] ? "stay on" : "go to",
                                 place_text(arena.board, to[piece], names),
                                 obstacle(arena, side, {from[piece], to[piece]}, names)));
  }
  if (lazy && moved > 1) throw InputError("the cats are lazy: only one may move in a turn");
  if (lazy && moved == 0 && !lazy_cats_may_stay(arena, from)) {
    throw InputError("the cats may not pass: one of them must move");
  }
}

Position after_move(Position position, std::span<const int> to) {
  if (position.to_move == Side::mouse) {
    position.mouse = to.front();
  } else {
    position.cats.assign(to.begin(), to.end());
  }
  position.to_move = opponent(position.to_move);
  return position;
}

}  // namespace catmouse::pursuit
