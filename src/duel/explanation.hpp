#pragma once

#include <optional>
#include <vector>

#include "catmouse/duel.hpp"
#include "duel/race.hpp"

namespace catmouse::duel {

/// What people are shown about a win for the cat, beyond its reason.
struct Explanation {
  RaceBounds race;
  /// As in an Analysis.
  std::optional<Forced> forced;
  std::vector<Move> line;
};

RaceBounds race_bounds(const Game& game, Budget& budget);

/// None if the board is too large for that to be quick.
std::optional<Explanation> explain(const Game& game, Budget& budget);

}  // namespace catmouse::duel
