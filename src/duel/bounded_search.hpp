#pragma once

#include <optional>
#include <vector>

#include "catmouse/duel.hpp"
#include "core/budget.hpp"

namespace catmouse::duel {

/// Best play to the mouse's forced win, if it has one within `most` moves.
///
/// Solves only the part of the game that such a win can touch, so a close fight on a huge map is
/// cheap. The mouse must be able to reach the food in that many moves.
std::optional<std::vector<Move>> find_win_within(const Game& game, int most, Budget& budget);

}  // namespace catmouse::duel
