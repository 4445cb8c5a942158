#pragma once

/// Simulated annealing toward the board with the longest forced win for the mouse.

#include <cstdint>
#include <optional>

#include "catmouse/limits.hpp"
#include "lab/boards.hpp"

namespace catmouse::lab {

struct LongWin {
  /// None if the mouse could win on no board that was tried.
  std::optional<duel::Game> game;
  int turns = 0;
  /// Set if a limit stopped the search. The board is then the best found by that time.
  std::optional<GaveUp> gave_up;
};

/// About ten seconds' worth of steps. It depends on the recipe alone, so that a seed is repeatable.
std::uint64_t default_iterations(const DuelRecipe& recipe);

/// Tries `iterations` arenas, each from all of its starts. The recipe's walls are only where it
/// begins, a mouse's jump that is not given is part of the search, and a cat's is 1. The threads do
/// not affect the result.
LongWin find_long_win(const DuelRecipe& recipe, std::uint64_t seed, std::uint64_t iterations,
                      const Limits& limits);

}  // namespace catmouse::lab
