#pragma once

#include <span>

#include "catmouse/duel.hpp"
#include "core/budget.hpp"

namespace catmouse::duel {

/// Writes the length of one side's forced win from every position with `to_move` to move, whatever
/// the turn limit: 0 if it has won already, and -1 if it has no forced win or a piece is on a wall.
/// With cells by Size::index_of, the position is `turns[mouse * cell_count + cat]`.
void write_forced_turns(const Arena& arena, Side winner, Side to_move, std::span<int> turns,
                        Budget& budget);

}  // namespace catmouse::duel
