#pragma once

/// A turn that is made one piece at a time, as a person makes it. `begun` has the places to which
/// the first pieces of the side to move have gone, and is shorter than a whole move.

#include <span>
#include <vector>

#include "catmouse/pursuit.hpp"
#include "core/budget.hpp"
#include "pursuit/rules.hpp"

namespace catmouse::pursuit {

/// Where the next piece can go, so that the turn can still be finished, in rising order.
std::vector<int> next_places(const Arena& arena, const Position& position,
                             std::span<const int> begun);

/// Throws InputError, saying what is wrong with it, unless the place is one of those.
void require_next_place(const Arena& arena, const Position& position, std::span<const int> begun,
                        int to, const PlaceNames& names = {});

/// As analyse(), if only the moves that start with `begun` were legal in the first turn.
Analysis analyse(const Game& game, std::span<const int> begun, Budget& budget);

}  // namespace catmouse::pursuit
