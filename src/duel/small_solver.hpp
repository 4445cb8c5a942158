#pragma once

/// The solver for boards that pass fits_one_word().
/// Every function needs a valid arena, and a game that has not ended.

#include <optional>

#include "catmouse/duel.hpp"
#include "duel/race.hpp"
#include "duel/word_jump.hpp"

namespace catmouse::duel::small {

/// Allocates nothing.
bool mouse_wins(const Game& game);

/// The mouse's forced win, or why it has none. The turn limit is ignored.
Solution solve_without_limit(const Game& game);

RaceBounds race_bounds(const Game& game);

/// Survey::longest with the mouse to move, in microseconds. Allocates nothing.
/// Neither side's distance to the food bounds its length: see RaceBounds::longest_win.
std::optional<WinningStart> longest_win(const Arena& arena);

}  // namespace catmouse::duel::small
