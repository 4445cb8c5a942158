#pragma once

/// The calls of catmouse/duel.hpp on a Budget, for work that makes several under one set of limits.

#include <functional>
#include <span>

#include "catmouse/duel.hpp"
#include "core/budget.hpp"

namespace catmouse::duel {

Solution solve(const Game& game, Budget& budget);

Analysis analyse(const Game& game, Budget& budget);

/// Gets the length in turns of the mouse's forced win against each cat cell, by Size::index_of,
/// or 0 where there is none. The turn limit is ignored.
using StartVisitor = std::function<void(Cell mouse, std::span<const int> turns)>;

/// A survey that can also visit each mouse cell but the food, in reading order.
Survey survey(const Arena& arena, Side to_move, Budget& budget, const StartVisitor& visit = {});

}  // namespace catmouse::duel
