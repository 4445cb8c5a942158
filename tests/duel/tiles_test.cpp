// The solvers on shared tiles against the plain table, with tiles so small that their edges matter.

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "duel/mouse_table.hpp"
#include "duel/plain_survey.hpp"
#include "duel/random_games.hpp"
#include "duel/ring_survey.hpp"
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
  TileStore store(arena.grid, arena.cat_jump, Sharing::all, budget, draw_tile_side());
  std::set<Cell> cells{draw_start(arena).cat, draw_start(arena).cat};
  TileSet set = set_of(store, cells);
  for (int move = 0; move < 4; ++move) {
    for (const Cell from : std::set(cells)) {
      for_each_jump(arena.grid, from, arena.cat_jump, [&](Cell to) { cells.insert(to); });
    }
    set = store.dilate(set, store.floor());
    store.collect({std::span(&set, 1)});
    RC_ASSERT(set_of(store, cells) == set);
    RC_ASSERT(cells_of(store, set) == cells);
    RC_ASSERT(store.count(set) == cells.size());
    RC_ASSERT(store.first(set) == *cells.begin());
  }
}

int true_moves(const ForcedWins& table, const Position& start) {
  const std::optional<int> turns = table.turns(start);
  return turns ? (*turns + 1) / 2 : never;
}

void check_contest(const Game& game, const ForcedWins& table, int tile_side, Budget& budget) {
  if (ending(game.arena, game.start)) return;
  Race race(game, budget);
  if (race.bounds().loss()) return;
  RC_LOG() << "tiles of " << tile_side << '\n' << game;
  const std::optional<int> turns = table.turns(game.start);
  const int moves = true_moves(table, game.start);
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

/// Jumps for which the cat is put on a schedule, on a board with rooms to dodge in.
Arena draw_rivals() {
  Arena arena = draw_arena({draw(6, 16), draw(20, 40)});
  arena.cat_jump = draw(3, 9);
  arena.mouse_jump = arena.cat_jump + draw(1, arena.cat_jump / 3);
  return arena;
}

/// A few starts that the race leaves open: wins that the cat delays, wins that it does not, and
/// blocks.
std::vector<Position> draw_contests(const Arena& arena, const Distances& to_food,
                                    const ForcedWins& table, Budget& budget) {
  const Distances cat_to_food(arena.grid, arena.food, arena.cat_jump, {}, budget);
  const std::vector<Cell> cells = floor_cells(arena.grid);
  Random random(draw(0, 1 << 30));
  const auto draw_cell = [&] { return cells[random.below(static_cast<int>(cells.size()))]; };
  std::map<int, Position> by_kind;
  for (int tries = 0; tries < 400; ++tries) {
    const Position start{draw_cell(), draw_cell(), tries % 2 == 0 ? Side::mouse : Side::cat};
    const RaceBounds race{to_food[start.mouse], cat_to_food[start.cat], start.to_move};
    if (ending(arena, start) || race.loss() || race.cat_jumps == Distances::unreached) continue;
    const int moves = true_moves(table, start);
    const int delay = moves == never ? -1 : std::min(moves - race.mouse_jumps, 4);
    by_kind.emplace(2 * delay + tries % 2, start);
  }
  std::vector<Position> starts;
  starts.reserve(by_kind.size());
  for (const auto& [kind, start] : by_kind) starts.push_back(start);
  return starts;
}

RC_GTEST_PROP(Contest, AgreesWithThePlainTableWhenTheJumpsAreNearlyEqual, ()) {
  const Arena arena = draw_rivals();
  const Limits limits{.threads = 1};
  Budget budget(limits);
  const Distances to_food(arena.grid, arena.food, arena.mouse_jump, {}, budget);
  const MouseTable table(arena, to_food.reached(), budget);
  for (const Position& start : draw_contests(arena, to_food, table.wins(), budget)) {
    check_contest({arena, start}, table.wins(), draw_tile_side(), budget);
  }
}

/// How often a cat on a schedule proved each thing, and how often the schedule cost it something.
struct Proved {
  int blocks = 0;
  int delays = 0;
  int too_little = 0;
};

void check_schedules(const Game& game, int moves, Budget& budget, Proved& proved) {
  const Arena& arena = game.arena;
  const int tile_side = draw_tile_side();
  const int free_cat = 2 * arena.grid.size().cell_count();
  RC_LOG() << "tiles of " << tile_side << '\n' << game;
  int before = 0;
  for (const int slack : {0, 2, draw(3, 32), free_cat}) {
    Race race(game, budget);
    Distances from_start(arena.grid, game.start.mouse, arena.mouse_jump, game.start.mouse, budget);
    const BoundContext context{game,   race.bounds(), from_start, race.mouse_to_food(),
                               budget, tile_side};
    const int least = Bound(context, Schedule{slack}, never).least_moves();
    RC_ASSERT(least <= moves);
    RC_ASSERT(least >= std::exchange(before, least));
    if (slack == free_cat) RC_ASSERT(least == moves);
    if (slack > 2) continue;
    const int horizon = race.bounds().mouse_jumps + draw(0, 4);
    const Bound cut(context, Schedule{slack}, horizon);
    RC_ASSERT(cut.moves() == (least <= horizon ? least : never));
    RC_ASSERT(cut.least_moves() <= least);
    proved.blocks += least == never ? 1 : 0;
    proved.delays += least != never && least > race.bounds().mouse_jumps ? 1 : 0;
    proved.too_little += least < moves ? 1 : 0;
  }
}

TEST(Schedule, NeverClaimsMoreThanThePlainTableAndMeetsItInTheEnd) {
  Proved proved;
  EXPECT_TRUE(rc::check([&] {
    const Arena arena = draw_rivals();
    const Limits limits{.threads = 1};
    Budget budget(limits);
    const Distances to_food(arena.grid, arena.food, arena.mouse_jump, {}, budget);
    const MouseTable table(arena, to_food.reached(), budget);
    for (const Position& start : draw_contests(arena, to_food, table.wins(), budget)) {
      check_schedules({arena, start}, true_moves(table.wins(), start), budget, proved);
    }
  }));
  EXPECT_GT(proved.blocks, 50);
  EXPECT_GT(proved.delays, 20);
  EXPECT_GT(proved.too_little, 2);
}

template <typename Other, typename... Settings>
void check_survey(const Arena& arena, Settings... settings) {
  const Side to_move = draw_side();
  RC_LOG() << Game{arena, {.to_move = to_move}};
  const Limits limits{.threads = 1};
  Budget budget(limits);
  PlainSurvey plain(arena, to_move, true, budget);
  Other other(arena, to_move, true, budget, settings...);
  RC_ASSERT(other.totals() == plain.totals());
  RC_ASSERT(Other(arena, to_move, false, budget, settings...).totals() == plain.totals());
  for (const Cell mouse : floor_cells(arena.grid)) {
    std::vector<int> expected(arena.grid.size().cell_count());
    std::vector<int> levels = expected;
    plain.write_levels(mouse, expected);
    other.write_levels(mouse, levels);
    RC_ASSERT(levels == expected);
  }
}

RC_GTEST_PROP(TileSurvey, AgreesWithThePlainSurvey, ()) {
  check_survey<TileSurvey>(draw_arena(draw_size()), draw_tile_side());
}

// Only the larger boards have rings of several words.
RC_GTEST_PROP(RingSurvey, AgreesWithThePlainSurvey, ()) {
  Arena arena = draw_arena(draw(0, 3) == 0 ? Size{draw(20, 30), draw(25, 35)} : draw_size());
  arena.cat_jump = arena.mouse_jump + draw(0, 1) * draw(0, 4);
  check_survey<RingSurvey>(arena);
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
