#pragma once

/// The duel's rules, written once and plainly. Play, replays and the reference solvers call these.

#include <optional>
#include <string_view>
#include <vector>

#include "catmouse/duel.hpp"
#include "core/geometry.hpp"
#include "core/text.hpp"

namespace catmouse::duel {

/// Throws InputError for a piece that is not on the floor, or a jump or turn limit below 1.
void require_valid(const Arena& arena);
void require_valid(const Game& game);

/// Calls `visit` with each cell one jump away. Staying is not among them.
template <typename Visit>
void for_each_jump(const Grid& grid, Cell from, int jump, Visit visit) {
  for (const Offset direction : compass) {
    Cell to = from + direction;
    for (int length = 1; length <= jump && grid.is_floor(to); ++length, to = to + direction) {
      visit(to);
    }
  }
}

/// The first cell one jump away that `accept` takes.
template <typename Accept>
std::optional<Cell> first_jump(const Grid& grid, Cell from, int jump, Accept accept) {
  std::optional<Cell> found;
  for_each_jump(grid, from, jump, [&](Cell to) {
    if (!found && accept(to)) found = to;
  });
  return found;
}

inline int jump_of(const Arena& arena, Side side) {
  return side == Side::mouse ? arena.mouse_jump : arena.cat_jump;
}

inline Cell cell_of(const Position& position, Side side) {
  return side == Side::mouse ? position.mouse : position.cat;
}

/// Who has won, if the game has ended. The turn limit is not considered.
inline std::optional<Side> ending(const Arena& arena, const Position& position) {
  if (position.cat == position.mouse || position.cat == arena.food) return Side::cat;
  if (position.mouse == arena.food) return Side::mouse;
  return std::nullopt;
}

/// Where the side to move may go, staying included.
std::vector<Cell> unordered_moves(const Arena& arena, const Position& position);
/// The same in reading order.
std::vector<Cell> legal_moves(const Arena& arena, const Position& position);

/// Throws InputError, saying what is wrong with it, unless the cell is one of those.
void require_legal(const Arena& arena, const Position& position, Cell to);

/// The position after the side to move goes to a cell.
Position after_move(Position position, Cell to);

/// Whether a win on that turn comes soon enough to count for the mouse.
inline bool within_limit(const Arena& arena, int turns) {
  return !arena.turn_limit || turns <= *arena.turn_limit;
}

/// "cut-off", as the JSON spells it.
std::string_view to_text(Reason reason);
using catmouse::to_text;

}  // namespace catmouse::duel
