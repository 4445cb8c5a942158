#pragma once

#include <cstdint>
#include <vector>

#include "catmouse/duel.hpp"
#include "lab/boards.hpp"

namespace catmouse::lab {

/// A duel whose turn limit, 5 or more, is the length of the mouse's win, which the cat delays.
struct Puzzle {
  duel::Game game;
  /// Best play. Each of the mouse's moves is the only one that wins in time.
  std::vector<duel::Move> solution;
  /// A point for each of those moves, and one for each wrong move beside it that is tempting: it
  /// does not lose at once, and ends at least as near the food.
  int difficulty = 0;
};

inline constexpr std::uint64_t most_puzzles = 100'000;

/// A pack in rising difficulty, each on an arena of its own. It depends on nothing but the recipe,
/// whose settings may be the jumps, the seed and the count. Throws GaveUp if too few can be found.
std::vector<Puzzle> make_puzzles(const DuelRecipe& recipe, std::uint64_t seed, std::uint64_t count,
                                 const Limits& limits);

}  // namespace catmouse::lab
