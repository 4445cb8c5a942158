#include <algorithm>
#include <utility>

#include "catmouse/duel.hpp"
#include "duel/rules.hpp"
#include "duel/small_solver.hpp"
#include "duel/solve.hpp"
#include "duel/win_table.hpp"

namespace catmouse::duel {
namespace {

/// Gives a value to each move that has none yet and leads to one of the winner's wins.
void value_moves(const Position& start, Side winner, const ForcedWins& wins, Analysis& analysis) {
  for (MoveValue& move : analysis.legal_moves) {
    if (move.forced) continue;
    if (const auto turns = wins.turns(after_move(start, move.to))) {
      move.forced = Forced{winner, *turns + 1};
    }
  }
}

void take_line_if_won(const Position& start, Side winner, WinTable& table, Analysis& analysis) {
  const auto turns = table.find(start);
  if (!turns) return;
  analysis.forced = Forced{winner, *turns};
  analysis.line = table.wins().line(start);
}

bool has_open_moves(const Analysis& analysis) {
  return std::ranges::any_of(analysis.legal_moves, [](MoveValue move) { return !move.forced; });
}

void add_mouse_wins(const Game& game, Budget& budget, Analysis& analysis) {
  const auto table = win_table(game, Side::mouse, budget);
  value_moves(game.start, Side::mouse, table->wins(), analysis);
  take_line_if_won(game.start, Side::mouse, *table, analysis);
  WinningStarts starts = table->winning_starts(game, budget);
  analysis.winning_mouse_starts = std::move(starts.mouse);
  analysis.winning_cat_starts = std::move(starts.cat);
}

/// The cat's sweep is the dear one, so it stops as soon as every move has a value.
void add_cat_wins(const Game& game, Budget& budget, Analysis& analysis) {
  const auto table = win_table(game, Side::cat, budget);
  do {
    value_moves(game.start, Side::cat, table->wins(), analysis);
  } while (has_open_moves(analysis) && table->advance());
  if (!analysis.forced) take_line_if_won(game.start, Side::cat, *table, analysis);
}

/// The fastest wins come first, then standoffs, then the slowest losses.
void sort_best_first(std::vector<MoveValue>& moves, Side mover) {
  std::ranges::stable_sort(moves, {}, [&](const MoveValue& move) {
    if (!move.forced) return std::pair(1, 0);
    return move.forced->by == mover ? std::pair(0, move.forced->turns)
                                    : std::pair(2, -move.forced->turns);
  });
}

void require_room_to_analyse(const Game& game, Budget& budget) {
  const TableSize mouse = table_size(game, Side::mouse, budget);
  const TableSize cat = table_size(game, Side::cat, budget);
  // The winning starts go into lists and then into text, both of which grow by doubling.
  constexpr std::uint64_t bytes_per_start = 3 * (sizeof(Cell) + sizeof("[4095,4095]"));
  // The two sweeps run one after the other.
  budget.require_room(std::max(mouse.bytes, cat.bytes) +
                      bytes_per_start * (floor_count(game.arena.grid) + mouse.mouse_cells));
}

/// Adds all but the winner and the reason.
Analysis with_values(Analysis analysis, const Game& game, Budget& budget) {
  if (!ending(game.arena, game.start)) {
    const std::vector<Cell> moves = moves_by_preference(game.arena, game.start);
    analysis.legal_moves.reserve(moves.size());
    for (const Cell to : moves) analysis.legal_moves.push_back({to});
  }
  add_mouse_wins(game, budget, analysis);
  if (has_open_moves(analysis) || !analysis.forced) add_cat_wins(game, budget, analysis);
  sort_best_first(analysis.legal_moves, game.start.to_move);
  return analysis;
}

/// A board of one word reaches no limit, so it needs no solution first to fall back on.
Analysis analyse_small(const Game& game, Budget& budget) {
  require_valid(game);
  Analysis analysis = with_values({}, game, budget);
  const bool mouse_can_win = analysis.forced && analysis.forced->by == Side::mouse;
  if (mouse_can_win && within_limit(game.arena, analysis.forced->turns)) {
    analysis.winner = Side::mouse;
  } else if (ending(game.arena, game.start)) {
    analysis.reason = Reason::over;
  } else {
    const Reason otherwise = mouse_can_win ? Reason::turn_limit : Reason::blocked;
    analysis.reason = small::race_bounds(game).loss().value_or(otherwise);
  }
  return analysis;
}

}  // namespace

Analysis analyse(const Game& game, Budget& budget) {
  if (fits_one_word(game.arena.grid.size())) return analyse_small(game, budget);
  const Solution solution = solve(game, budget);
  if (solution.gave_up) throw AnalysisGaveUp(*solution.gave_up, solution);
  try {
    require_room_to_analyse(game, budget);
    return with_values({solution.winner, solution.reason}, game, budget);
  } catch (const GaveUp& gave_up) {
    throw AnalysisGaveUp(gave_up, solution);
  }
}

Analysis analyse(const Game& game, const Limits& limits) {
  Budget budget(limits);
  return analyse(game, budget);
}

}  // namespace catmouse::duel
