#pragma once

/// Converts between turns, which the rules count, and one side's moves, which the solvers count.

#include <limits>

#include "catmouse/duel.hpp"

namespace catmouse::duel {

/// How many moves the cat makes before the mouse's first.
constexpr int cat_lead(Side to_move) { return to_move == Side::cat ? 1 : 0; }

/// The turn on which the mouse makes that move, both counted from 1.
constexpr int turn_of_mouse_move(int move, Side to_move) {
  return 2 * move - 1 + cat_lead(to_move);
}

/// How many moves the turn limit leaves the mouse.
inline int mouse_moves_allowed(const Arena& arena, Side to_move) {
  if (!arena.turn_limit) return std::numeric_limits<int>::max();
  const int turns = *arena.turn_limit - cat_lead(to_move);
  return turns / 2 + turns % 2;
}

}  // namespace catmouse::duel
