// The solvers on shared tiles against the plain table, with tiles so small that their edges matter.

#include <algorithm>
#include <set>

#include "duel/mouse_table.hpp"
#include "duel/plain_survey.hpp"
#include "duel/random_games.hpp"
#include "duel/tiles/contest.hpp"
#include "duel/tiles/tile_survey.hpp"

namespace catmouse::duel {
namespace {

using testing::draw;

int draw_tile_side() { return 1 << draw(0, 4); }

std::set<Cell> cells_of(const TileStore& store, TileSet set) {
  std::set<Cell> cells;
  store.for_each_cell(set, [&](Cell cell) { cells.insert(cell); });
  return cells;
}

TileSet set_of(TileStore& store, const std::set<Cell>& cells) {
  TileSet set = TileSet::empty;
  for (const Cell cell : cells) set = store.with(set, cell);
  return set;
}

RC_GTEST_PROP(TileStore, DilatesByTheRulesAndKeepsSetsThroughACollection, ()) {
  const Arena arena = draw_arena(draw_size());
  const Limits limits;
  Budget budget(limits);
  TileStore store(arena.grid, arena.cat_jump, budget, draw_tile_side());
  std::set<Cell> cells{draw_start(arena).cat, draw_start(arena).cat};
  TileSet set = set_of(store, cells);
  for (int move = 0; move < 4; ++move) {
    for (const Cell from : std::set(cells)) {
      for_each_jump(arena.grid, from, arena.cat_jump, [&](Cell to) { cells.insert(to); });
    }
    set = store.dilate(set, store.floor());
    store.collect({&set, 1});
    RC_ASSERT(set_of(store, cells) == set);
    RC_ASSERT(cells_of(store, set) == cells);
    RC_ASSERT(store.count(set) == cells.size());
    RC_ASSERT(store.first(set) == *cells.begin());
  }
}

void check_contest(const Game& game, const ForcedWins& table, int tile_side, Budget& budget) {
  if (ending(game.arena, game.start)) return;
  Race race(game, budget);
  if (race.bounds().loss()) return;
  RC_LOG() << "tiles of " << tile_side << '\n' << game;
  const std::optional<int> turns = table.turns(game.start);
  const int moves = turns ? (*turns + 1) / 2 : never;
  Contest contest(game, race, budget, tile_side);
  // As a turn limit does, ask first about a shorter game.
  const int allowed = race.bounds().mouse_jumps + draw(-1, 3);
  if (draw(0, 1) == 0) RC_ASSERT(contest.wins_within(allowed) == (moves <= allowed));
  const bool wins = draw(0, 1) == 0 ? contest.wins_at_last() : contest.wins_within(never);
  RC_ASSERT(wins == turns.has_value());
  if (!turns) return;
  Position position = game.start;
  int left = *turns;
  for (const Move& move : contest.best_line()) {
    RC_ASSERT(std::ranges::binary_search(legal_moves(game.arena, position), move.to));
    position = after_move(position, move.to);
    RC_ASSERT(table.turns(position) == --left);
  }
  RC_ASSERT(left == 0);
}

/// The cat's start that delays the mouse most is a hard win, and blocks lie beside it.
void check_hard_starts(const Arena& arena, int mouse_starts) {
  const Limits limits{.threads = 1};
  Budget budget(limits);
  const Distances to_food(arena.grid, arena.food, arena.mouse_jump, {}, budget);
  const MouseTable table(arena, to_food.reached(), budget);
  const std::vector<Cell> cells = floor_cells(arena.grid);
  for (; mouse_starts > 0; --mouse_starts) {
    const Position start = draw_start(arena);
    const Cell hardest = std::ranges::max(cells, {}, [&](Cell cat) {
      return table.wins().turns({start.mouse, cat, start.to_move}).value_or(0);
    });
    for (const Cell cat : legal_moves({arena.grid, {}, 1, 1}, {hardest, hardest})) {
      check_contest({arena, {start.mouse, cat, start.to_move}}, table.wins(), draw_tile_side(),
                    budget);
    }
  }
}

RC_GTEST_PROP(Contest, AgreesWithThePlainTableOnSmallBoards, ()) {
  check_hard_starts(draw_arena(draw_size()), 2);
}

// Only on boards of this size do the first patches leave most cells out.
RC_GTEST_PROP(Contest, AgreesWithThePlainTableOnMiddlingBoards, ()) {
  Arena arena = draw_arena({draw(12, 24), draw(30, 50)});
  arena.cat_jump = draw(1, 2);
  arena.mouse_jump = arena.cat_jump + draw(1, 2);
  check_hard_starts(arena, 1);
}

RC_GTEST_PROP(TileSurvey, AgreesWithThePlainSurvey, ()) {
  const Arena arena = draw_arena(draw_size());
  const Side to_move = draw_side();
  RC_LOG() << Game{arena, {.to_move = to_move}};
  const Limits limits{.threads = 1};
  Budget budget(limits);
  PlainSurvey plain(arena, to_move, true, budget);
  TileSurvey tiled(arena, to_move, true, budget, draw_tile_side());
  RC_ASSERT(tiled.totals() == plain.totals());
  for (const Cell mouse : floor_cells(arena.grid)) {
    std::vector<int> expected(arena.grid.size().cell_count());
    std::vector<int> levels = expected;
    plain.write_levels(mouse, expected);
    tiled.write_levels(mouse, levels);
    RC_ASSERT(levels == expected);
  }
}

TEST(TileSurvey, TakesOverWhenThePlainTableDoesNotFit) {
  Arena arena{.grid = Grid({104, 104}), .food = {20, 30}, .cat_jump = 1, .mouse_jump = 2};
  arena.turn_limit = 70;
  for (int row = 0; row < 94; ++row) arena.grid.set_wall({row, 40});
  const Limits limits{.memory_bytes = 12 << 20};
  ASSERT_GT(MouseSweep::table_bytes(arena.grid.size(), floor_count(arena.grid)), 12U << 20);
  for (const Side to_move : {Side::mouse, Side::cat}) {
    EXPECT_EQ(survey(arena, to_move, limits), survey(arena, to_move));
  }
}

}  // namespace
}  // namespace catmouse::duel
