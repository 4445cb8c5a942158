#include "duel/explanation.hpp"

namespace catmouse::duel {

std::optional<Explanation> explain(const Game& game, const Limits& limits) {
  // The cat's sweep takes some tens of milliseconds at this size, and grows faster than its square.
  constexpr int most_cells = 40 * 40;
  if (game.arena.grid.size().cell_count() > most_cells) return std::nullopt;
  try {
    Budget budget(limits);
    return Explanation{Race(game, budget).bounds(), analyse(game, limits)};
  } catch (const GaveUp&) {
    return std::nullopt;
  }
}

}  // namespace catmouse::duel
