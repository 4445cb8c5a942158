#pragma once

/// The pursuit's rules, written once and plainly. The solvers take the pieces' moves from here.

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "catmouse/pursuit.hpp"
#include "core/shape.hpp"

namespace catmouse::pursuit {

/// Every place is below this. On a grid, so are the walls.
int place_limit(const Board& board);
bool is_place(const Board& board, int place);
/// In rising order.
std::vector<int> places_of(const Board& board);

/// How a message spells a place. Empty for the plain way: "7" on a graph and "2,3" on a grid.
using PlaceNames = std::function<std::string(int place)>;
std::string place_text(const Board& board, int place, const PlaceNames& names = {});

/// Throws InputError for a board with no places, a one-way edge that is not allowed, or a move
/// shape on a graph. The food is not looked at.
void require_valid_board(const Arena& arena, const PlaceNames& names = {});
/// Also for food that is not on a place.
void require_valid(const Arena& arena);
/// Throws InputError for a piece that is not on a place, a barred cat on food, or a bad count of
/// cats. The arena must be valid.
void require_valid(const Arena& arena, const Position& position, const PlaceNames& names = {});
void require_valid(const Game& game, const PlaceNames& names = {});
/// Throws InputError unless it is from 1 to max_cats.
void require_cat_count(int cats);

inline bool has_food(const Arena& arena, int place) {
  return std::ranges::find(arena.food, place) != arena.food.end();
}

inline const Shape& shape_of(const Arena& arena, Side side) {
  return side == Side::mouse ? arena.mouse_moves : arena.cat_moves;
}

inline bool may_pass(const Arena& arena, Side side) {
  return side == Side::mouse ? arena.mouse_pass : arena.cat_pass;
}

inline bool is_barred_from_food(const Arena& arena, Side side) {
  return side == Side::cat && arena.cat_on_food == CatOnFood::barred;
}

/// The places of one side's pieces.
inline std::span<const int> pieces_of(const Position& position, Side side) {
  return side == Side::mouse ? std::span(&position.mouse, 1) : std::span(position.cats);
}

/// Calls `visit` with each place that an edge, or on a grid the shape, leads to, in rising order.
template <typename Visit>
void for_each_neighbour(const Board& board, const Shape& shape, int from, Visit visit) {
  if (const auto* graph = std::get_if<Graph>(&board)) {
    for (const int to : graph->neighbours(from)) visit(to);
    return;
  }
  const auto& grid = std::get<Grid>(board);
  for_each_landing(
      shape, grid.size().cell_at(from), [&](Cell cell) { return grid.is_floor(cell); },
      [&](Cell cell) { visit(grid.size().index_of(cell)); });
}

/// Where one piece can move to, in rising order. Its own place is there only by a loop.
std::vector<int> steps(const Arena& arena, Side side, int from);

/// Where one piece can be after a turn in which it is to move, in rising order: its steps, and its
/// own place if it may pass or has no step.
std::vector<int> options(const Arena& arena, Side side, int from);

/// Who has won, if the game has ended.
std::optional<Side> ending(const Arena& arena, const Position& position);

/// Calls `visit` with each different move of the side to move, as the places of all its pieces
/// after it, in rising order. Several cats can have many millions.
void for_each_move(const Arena& arena, const Position& position,
                   const std::function<void(std::span<const int> to)>& visit);

/// Throws InputError, saying what is wrong with it, unless for_each_move() gives that move.
void require_legal(const Arena& arena, const Position& position, std::span<const int> to,
                   const PlaceNames& names = {});

/// The position after the side to move puts its pieces on those places.
Position after_move(Position position, std::span<const int> to);

}  // namespace catmouse::pursuit
