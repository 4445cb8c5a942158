#pragma once

/// One cat on a board of up to 64 places, such as any case of LeetCode 913. A set of places is one
/// word, and nothing is allocated.

#include <optional>

#include "catmouse/pursuit.hpp"

namespace catmouse::pursuit {

bool is_small(const Game& game);

/// Who wins a valid, small game that has not ended; none for a standoff.
std::optional<Side> small_winner(const Game& game);

}  // namespace catmouse::pursuit
