#include "duel/explanation.hpp"

#include "duel/rules.hpp"
#include "duel/small_solver.hpp"
#include "duel/win_table.hpp"

namespace catmouse::duel {

RaceBounds race_bounds(const Game& game, Budget& budget) {
  const bool is_small = fits_one_word(game.arena.grid.size()) && !ending(game.arena, game.start);
  return is_small ? small::race_bounds(game) : Race(game, budget).bounds();
}

std::optional<Explanation> explain(const Game& game, Budget& budget) {
  // The cat's sweep takes some tens of milliseconds at this size, and grows faster than its square.
  constexpr int most_cells = 40 * 40;
  if (game.arena.grid.size().cell_count() > most_cells) return std::nullopt;
  const RaceBounds race = race_bounds(game, budget);
  for (const Side winner : {Side::mouse, Side::cat}) {
    if (winner == Side::mouse && race.loss()) continue;
    const auto table = win_table(game, winner, budget);
    if (const auto turns = table->find(game.start)) {
      return Explanation{race, Forced{winner, *turns}, table->wins().line(game.start)};
    }
  }
  return Explanation{race};
}

}  // namespace catmouse::duel
