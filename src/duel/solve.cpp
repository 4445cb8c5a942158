#include "duel/solve.hpp"

#include <algorithm>
#include <utility>

#include "duel/race.hpp"
#include "duel/rules.hpp"
#include "duel/small_solver.hpp"
#include "duel/tempo.hpp"
#include "duel/tiles/contest.hpp"

namespace catmouse::duel {
namespace {

Race run_race(const Game& game, Budget& budget) {
  const std::uint64_t bytes = 2 * Distances::bytes_for(game.arena.grid);
  budget.require_room(bytes, bytes);
  return {game, budget};
}

bool wins_large(const Game& game, Budget& budget) {
  Race race = run_race(game, budget);
  const int allowed = mouse_moves_allowed(game.arena, game.start.to_move);
  if (race.bounds().loss() || allowed < race.bounds().mouse_jumps) return false;
  return race.safe_line() || Contest(game, race, budget).wins_within(allowed);
}

/// The mouse's forced win, which may be past the turn limit, or why it has none.
Solution solve_large(const Game& game, Budget& budget) {
  Race race = run_race(game, budget);
  if (const auto loss = race.bounds().loss()) return {.reason = loss};
  const int allowed = mouse_moves_allowed(game.arena, game.start.to_move);
  bool too_late = allowed < race.bounds().mouse_jumps;
  try {
    if (auto line = race.safe_line()) return {.winner = Side::mouse, .line = std::move(*line)};
    Contest contest(game, race, budget);
    if (contest.wins_within(allowed)) return {.winner = Side::mouse, .line = contest.best_line()};
    too_late = true;
    return {.reason = contest.wins_at_last() ? Reason::turn_limit : Reason::blocked};
  } catch (const GaveUp& gave_up) {
    if (!too_late) throw;
    return {.reason = Reason::no_win_in_limit, .gave_up = gave_up};
  }
}

}  // namespace

bool mouse_wins(const Game& game, const Limits& limits) {
  require_valid(game);
  if (const auto winner = ending(game.arena, game.start)) return winner == Side::mouse;
  if (fits_one_word(game.arena.grid.size())) return small::mouse_wins(game);
  Budget budget(limits);
  return wins_large(game, budget);
}

Solution solve(const Game& game, Budget& budget) {
  require_valid(game);
  if (const auto winner = ending(game.arena, game.start)) {
    return winner == Side::mouse ? Solution{.winner = Side::mouse}
                                 : Solution{.reason = Reason::over};
  }
  Solution solution = fits_one_word(game.arena.grid.size()) ? small::solve_without_limit(game)
                                                            : solve_large(game, budget);
  if (within_limit(game.arena, static_cast<int>(solution.line.size()))) return solution;
  return {.reason = Reason::turn_limit};
}

Solution solve(const Game& game, const Limits& limits) {
  Budget budget(limits);
  return solve(game, budget);
}

}  // namespace catmouse::duel
