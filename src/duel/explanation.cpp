#include "duel/explanation.hpp"

#include "duel/solve.hpp"

namespace catmouse::duel {

std::optional<Explanation> explain(const Game& game, Budget& budget) {
  // The cat's sweep takes some tens of milliseconds at this size, and grows faster than its square.
  constexpr int most_cells = 40 * 40;
  if (game.arena.grid.size().cell_count() > most_cells) return std::nullopt;
  const RaceBounds race = Race(game, budget).bounds();
  return Explanation{race, analyse(game, budget)};
}

}  // namespace catmouse::duel
