#include <algorithm>
#include <utility>

#include "catmouse/duel.hpp"
#include "duel/cat_sweep.hpp"
#include "duel/distances.hpp"
#include "duel/mouse_table.hpp"
#include "duel/rules.hpp"
#include "duel/solve.hpp"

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

void take_line_if_won(const Position& start, Side winner, const ForcedWins& wins,
                      Analysis& analysis) {
  const auto turns = wins.turns(start);
  if (!turns) return;
  analysis.forced = Forced{winner, *turns};
  analysis.line = wins.line(start);
}

void map_starts(const Game& game, const ForcedWins& wins, Budget& budget, Analysis& analysis) {
  const auto mouse_wins_from = [&](Cell mouse, Cell cat) {
    const auto turns = wins.turns({mouse, cat, game.start.to_move});
    return turns && within_limit(game.arena, *turns);
  };
  const Size size = game.arena.grid.size();
  for (int index = 0; index < size.cell_count(); ++index) {
    if (index % 64 == 63) budget.check();
    const Cell cell = size.cell_at(index);
    if (!game.arena.grid.is_floor(cell)) continue;
    if (mouse_wins_from(cell, game.start.cat)) analysis.winning_mouse_starts.push_back(cell);
    if (!mouse_wins_from(game.start.mouse, cell)) analysis.winning_cat_starts.push_back(cell);
  }
}

bool has_open_moves(const Analysis& analysis) {
  return std::ranges::any_of(analysis.legal_moves, [](MoveValue move) { return !move.forced; });
}

void add_mouse_wins(const Game& game, const Distances& to_food, Budget& budget,
                    Analysis& analysis) {
  const MouseTable table(game.arena, to_food.reached(), budget);
  value_moves(game.start, Side::mouse, table.wins(), analysis);
  take_line_if_won(game.start, Side::mouse, table.wins(), analysis);
  map_starts(game, table.wins(), budget, analysis);
}

/// The cat's sweep is the dear one, so it stops as soon as every move has a value.
void add_cat_wins(const Game& game, const Distances& from_mouse, Budget& budget,
                  Analysis& analysis) {
  const MouseCells cells(game.arena, from_mouse.reached(), budget);
  CatSweep sweep(game.arena, cells, budget);
  const ForcedWins wins(game.arena, Side::cat,
                        [&](Cell mouse, Cell cat) { return sweep.moves_to_win(mouse, cat); });
  value_moves(game.start, Side::cat, wins, analysis);
  while (has_open_moves(analysis) && sweep.advance()) {
    value_moves(game.start, Side::cat, wins, analysis);
  }
  // The position itself can be one level deeper than the moves from it.
  if (!analysis.forced) sweep.advance();
  take_line_if_won(game.start, Side::cat, wins, analysis);
}

/// The fastest wins come first, then standoffs, then the slowest losses.
void sort_best_first(std::vector<MoveValue>& moves, Side mover) {
  std::ranges::stable_sort(moves, {}, [&](const MoveValue& move) {
    if (!move.forced) return std::pair(1, 0);
    return move.forced->by == mover ? std::pair(0, move.forced->turns)
                                    : std::pair(2, -move.forced->turns);
  });
}

Analysis analyse_solved(const Game& game, const Solution& solution, Budget& budget) {
  const Arena& arena = game.arena;
  const Distances to_food(arena.grid, arena.food, arena.mouse_jump, {}, budget);
  const Distances from_mouse(arena.grid, game.start.mouse, arena.mouse_jump, {}, budget);
  // The two sweeps run one after the other, and the cat's keeps two sets for each row.
  const std::size_t sets = std::max(to_food.reached().size(), 2 * from_mouse.reached().size());
  // The winning starts go into lists and then into text, both of which grow by doubling.
  constexpr std::uint64_t bytes_per_start = 3 * (sizeof(Cell) + sizeof("[4095,4095]"));
  budget.require_room(MouseSweep::table_bytes(arena.grid.size(), sets) +
                      bytes_per_start * (floor_count(arena.grid) + to_food.reached().size()));
  Analysis analysis{solution.winner, solution.reason};
  if (!ending(arena, game.start)) {
    for (const Cell to : moves_by_preference(arena, game.start)) {
      analysis.legal_moves.push_back({to});
    }
  }
  add_mouse_wins(game, to_food, budget, analysis);
  if (has_open_moves(analysis) || !analysis.forced) {
    add_cat_wins(game, from_mouse, budget, analysis);
  }
  sort_best_first(analysis.legal_moves, game.start.to_move);
  return analysis;
}

}  // namespace

Analysis analyse(const Game& game, Budget& budget) {
  const Solution solution = solve(game, budget);
  if (solution.gave_up) throw AnalysisGaveUp(*solution.gave_up, solution);
  try {
    return analyse_solved(game, solution, budget);
  } catch (const GaveUp& gave_up) {
    throw AnalysisGaveUp(gave_up, solution);
  }
}

Analysis analyse(const Game& game, const Limits& limits) {
  Budget budget(limits);
  return analyse(game, budget);
}

}  // namespace catmouse::duel
