#include "duel/win_table.hpp"

#include "duel/explanation.hpp"
#include "duel/random_games.hpp"
#include "support/counter_solver.hpp"

namespace catmouse::duel {
namespace {

RC_GTEST_PROP(WinTable, OfOneWordAgreesWithTheReferenceFromEveryPosition, ()) {
  const Arena arena = draw_arena({testing::draw(1, 8), testing::draw(1, 8)});
  const Game game{arena, draw_start(arena)};
  RC_LOG() << game;
  CounterSolver reference(arena);
  const Limits limits;
  Budget budget(limits);
  const std::vector<Cell> cells = floor_cells(arena.grid);
  for (const Side winner : {Side::mouse, Side::cat}) {
    const auto table = win_table(game, winner, budget);
    for (const Cell mouse : cells) {
      for (const Cell cat : cells) {
        const Position position{mouse, cat, game.start.to_move};
        if (table->find(position) != reference.turns_to_win(winner, position)) {
          RC_FAIL(rc::toString(Game{arena, position}));
        }
      }
    }
  }
}

RC_GTEST_PROP(WinTable, OfOneWordGivesTheStartsThatItsValuesDo, ()) {
  const Arena arena = draw_arena({testing::draw(1, 8), testing::draw(1, 8)});
  const Limits limits;
  Budget budget(limits);
  for (int round = 0; round < 10; ++round) {
    const Game game{arena, draw_start(arena)};
    RC_LOG() << game;
    const auto table = win_table(game, Side::mouse, budget);
    const WinningStarts quick = table->winning_starts(game, budget);
    const WinningStarts plain = table->WinTable::winning_starts(game, budget);
    RC_ASSERT(quick.mouse == plain.mouse);
    RC_ASSERT(quick.cat == plain.cat);
    RC_ASSERT(analyse(game).reason == solve(game).reason);
  }
}

RC_GTEST_PROP(Explanation, HasTheAnalysisLineAndThePlainRace, ()) {
  const Arena arena = draw_arena(draw_size());
  const Game game{arena, draw_start(arena)};
  RC_LOG() << game;
  const Limits limits;
  Budget budget(limits);
  const Explanation explanation = explain(game, budget).value();
  const Analysis analysis = analyse(game);
  RC_ASSERT(explanation.forced == analysis.forced);
  RC_ASSERT(explanation.line == analysis.line);
  const RaceBounds race = Race(game, budget).bounds();
  RC_ASSERT(explanation.race.mouse_jumps == race.mouse_jumps);
  RC_ASSERT(explanation.race.cat_jumps == race.cat_jumps);
}

}  // namespace
}  // namespace catmouse::duel
