#pragma once

#include <functional>
#include <span>

#include "catmouse/duel.hpp"

namespace catmouse::duel {

/// Gets the length in turns of the mouse's forced win against each cat cell, by Size::index_of,
/// or 0 where there is none. The turn limit is ignored.
using StartVisitor = std::function<void(Cell mouse, std::span<const int> turns)>;

/// A survey that also visits each mouse cell but the food, in reading order.
Survey survey(const Arena& arena, Side to_move, const Limits& limits, const StartVisitor& visit);

}  // namespace catmouse::duel
