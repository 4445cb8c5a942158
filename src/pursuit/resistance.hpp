#pragma once

#include <functional>
#include <span>
#include <vector>

#include "catmouse/pursuit.hpp"

namespace catmouse::pursuit {

/// Makes a `best` move of a side that cannot win into one that tests the other more, and that
/// `is_as_good` takes: each cat closes on the mouse, and the mouse makes for food or else keeps
/// away. Its cost does not grow with the board.
std::vector<int> most_testing(const Arena& arena, const Position& position, std::vector<int> best,
                              const std::function<bool(std::span<const int> to)>& is_as_good);

}  // namespace catmouse::pursuit
