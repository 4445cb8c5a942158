#include "duel/solve.hpp"

#include <algorithm>
#include <utility>

#include "duel/bounded_search.hpp"
#include "duel/race.hpp"
#include "duel/rules.hpp"
#include "duel/small_solver.hpp"
#include "duel/tempo.hpp"

namespace catmouse::duel {
namespace {

/// The mouse's forced win, unless it takes more than `allowed` moves.
Solution solve_large(const Game& game, int allowed, Budget& budget) {
  const std::uint64_t race_bytes = 2 * Distances::bytes_for(game.arena.grid);
  budget.require_room(race_bytes, race_bytes);
  const Race race(game, budget);
  if (const auto loss = race.bounds().loss()) return {.reason = loss};
  if (allowed < race.bounds().mouse_jumps) return {.reason = Reason::turn_limit};
  auto line = race.safe_line();
  const int most = std::min(race.bounds().longest_win(game.arena), allowed);
  if (!line) line = find_win_within(game, most, budget);
  if (!line) return {.reason = Reason::blocked};
  return {.winner = Side::mouse, .line = std::move(*line)};
}

/// Telling a win that comes too late from no win at all means looking past the turn limit.
Solution solve_past_limit(const Game& game, Budget& budget) {
  const int allowed = mouse_moves_allowed(game.arena, game.start.to_move);
  Solution in_time = solve_large(game, allowed, budget);
  const bool open = in_time.reason == Reason::turn_limit || in_time.reason == Reason::blocked;
  if (!open || !game.arena.turn_limit) return in_time;
  try {
    return solve_large(game, Distances::unreached, budget);
  } catch (const GaveUp& gave_up) {
    return {.reason = Reason::no_win_in_limit, .gave_up = gave_up};
  }
}

}  // namespace

bool mouse_wins(const Game& game, const Limits& limits) {
  require_valid(game);
  if (const auto winner = ending(game.arena, game.start)) return winner == Side::mouse;
  if (fits_one_word(game.arena.grid.size())) return small::mouse_wins(game);
  const int allowed = mouse_moves_allowed(game.arena, game.start.to_move);
  Budget budget(limits);
  return solve_large(game, allowed, budget).winner == Side::mouse;
}

Solution solve(const Game& game, Budget& budget) {
  require_valid(game);
  if (const auto winner = ending(game.arena, game.start)) {
    return winner == Side::mouse ? Solution{.winner = Side::mouse}
                                 : Solution{.reason = Reason::over};
  }
  Solution solution = fits_one_word(game.arena.grid.size()) ? small::solve_without_limit(game)
                                                            : solve_past_limit(game, budget);
  if (within_limit(game.arena, static_cast<int>(solution.line.size()))) return solution;
  return {.reason = Reason::turn_limit};
}

Solution solve(const Game& game, const Limits& limits) {
  Budget budget(limits);
  return solve(game, budget);
}

}  // namespace catmouse::duel
