// The fast solvers against the move-counter solver, and that against minimax.

#include <algorithm>
#include <map>

#include "core/vector_target.hpp"
#include "duel/minimax.hpp"
#include "duel/random_games.hpp"
#include "duel/small_solver.hpp"
#include "duel/solve.hpp"
#include "duel/tables.hpp"
#include "support/counter_solver.hpp"

namespace catmouse::duel {
namespace {

using testing::draw;

/// Runs a check on every vector target, with one thread and with several.
void on_every_target(const std::function<void(const Limits&)>& check) {
  for (const VectorTarget target : supported_targets()) {
    use_target(target);
    for (const int threads : {1, 3}) check({.threads = threads});
  }
  use_target(supported_targets().front());
}

bool is_mouse_win(const Arena& arena, std::optional<Forced> forced) {
  return forced && forced->by == Side::mouse && within_limit(arena, forced->turns);
}

std::optional<int> jumps_to_food(const Arena& arena, Cell from, int jump) {
  std::map<Cell, int> jumps{{from, 0}};
  std::vector<Cell> queue{from};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Cell cell = queue[next];
    if (cell == arena.food) return jumps[cell];
    for_each_jump(arena.grid, cell, jump, [&](Cell to) {
      if (jumps.emplace(to, jumps[cell] + 1).second) queue.push_back(to);
    });
  }
  return std::nullopt;
}

std::optional<Reason> expected_reason(const Game& game, std::optional<Forced> forced) {
  const auto& [arena, start] = game;
  if (is_mouse_win(arena, forced)) return std::nullopt;
  if (ending(arena, start)) return Reason::over;
  const auto mouse = jumps_to_food(arena, start.mouse, arena.mouse_jump);
  const auto cat = jumps_to_food(arena, start.cat, arena.cat_jump);
  if (!mouse) return Reason::cut_off;
  if (cat && (start.to_move == Side::cat ? *cat <= *mouse : *cat < *mouse)) return Reason::outrun;
  return forced && forced->by == Side::mouse ? Reason::turn_limit : Reason::blocked;
}

/// Every move is legal and keeps the forced result, one turn nearer.
bool is_best_play(const Game& game, const std::vector<Move>& line, CounterSolver& reference) {
  Position position = game.start;
  Forced left = reference.forced(position).value();
  for (const Move& move : line) {
    const std::vector<Cell> moves = legal_moves(game.arena, position);
    if (move.by != position.to_move || !std::ranges::binary_search(moves, move.to)) return false;
    position = after_move(position, move.to);
    --left.turns;
    if (reference.forced(position) != left) return false;
  }
  return left.turns == 0;
}

void check_solve(const Game& game, CounterSolver& reference, const Limits& limits) {
  RC_LOG() << game;
  const auto forced = reference.forced(game.start);
  const Solution solution = solve(game, limits);
  RC_ASSERT(mouse_wins(game, limits) == is_mouse_win(game.arena, forced));
  RC_ASSERT((solution.winner == Side::mouse) == is_mouse_win(game.arena, forced));
  RC_ASSERT(solution.reason == expected_reason(game, forced));
  RC_ASSERT(
      (solution.reason ? solution.line.empty() : is_best_play(game, solution.line, reference)));
}

RC_GTEST_PROP(Solve, AgreesWithTheReferenceOnEveryTarget, ()) {
  const Arena arena = draw_arena(draw_size());
  const Game game{arena, draw_start(arena)};
  CounterSolver reference(arena);
  const Solution first = solve(game);
  on_every_target([&](const Limits& limits) {
    check_solve(game, reference, limits);
    RC_ASSERT(solve(game, limits) == first);
  });
}

// Most random starts are decided by the race, so this looks for the ones that are not.
RC_GTEST_PROP(Solve, AgreesWithTheReferenceOnContestedStarts, ()) {
  Game game{draw_arena(draw_size())};
  game.start.to_move = draw_side();
  CounterSolver reference(game.arena);
  const std::vector<Cell> cells = floor_cells(game.arena.grid);
  Random random(draw(0, 1 << 30));
  for (int attempt = 0; attempt < 12; ++attempt) {
    game.start.mouse = cells[random.below(static_cast<int>(cells.size()))];
    const auto turns_against = [&](Cell cat) {
      const auto forced = reference.forced({game.start.mouse, cat, game.start.to_move});
      return forced && forced->by == Side::mouse ? forced->turns : 0;
    };
    const Cell hardest = std::ranges::max(cells, {}, turns_against);
    for (const Cell cat : legal_moves({game.arena.grid, {}, 1, 1}, {hardest, hardest})) {
      game.start.cat = cat;
      check_solve(game, reference, {});
    }
  }
}

RC_GTEST_PROP(Solve, OneWordVerdictsAgreeWithTheReferenceFromEveryStart, ()) {
  Game game{draw_arena({draw(1, 8), draw(1, 8)})};
  CounterSolver reference(game.arena);
  const std::vector<Cell> cells = floor_cells(game.arena.grid);
  const Side to_move = draw_side();
  for (const Cell mouse : cells) {
    for (const Cell cat : cells) {
      game.start = {mouse, cat, to_move};
      if (mouse_wins(game) != is_mouse_win(game.arena, reference.forced(game.start))) {
        RC_FAIL(rc::toString(game));
      }
    }
  }
}

RC_GTEST_PROP(Minimax, AgreesWithTheReferenceAndTheFastSolver, ()) {
  Arena arena = draw_arena({draw(1, 5), draw(1, 10)});
  arena.turn_limit = draw(1, 30);
  const Game game{arena, draw_start(arena)};
  RC_LOG() << game;
  const bool wins = minimax(game).winner == Side::mouse;
  RC_ASSERT(wins == is_mouse_win(arena, CounterSolver(arena).forced(game.start)));
  RC_ASSERT(wins == mouse_wins(game));
}

void check_move_values(const Game& game, const Analysis& analysis, CounterSolver& reference) {
  std::vector<Cell> listed;
  for (const MoveValue& move : analysis.legal_moves) {
    auto expected = reference.forced(after_move(game.start, move.to));
    if (expected) ++expected->turns;
    RC_ASSERT(move.forced == expected);
    listed.push_back(move.to);
  }
  if (ending(game.arena, game.start)) {
    RC_ASSERT(listed.empty());
    return;
  }
  std::ranges::sort(listed);
  RC_ASSERT(listed == legal_moves(game.arena, game.start));
  RC_ASSERT(analysis.legal_moves.front().forced == analysis.forced);
}

void check_start_maps(const Game& game, const Analysis& analysis, CounterSolver& reference) {
  std::vector<Cell> mouse_starts;
  std::vector<Cell> cat_starts;
  const auto [mouse, cat, to_move] = game.start;
  for (const Cell cell : floor_cells(game.arena.grid)) {
    if (is_mouse_win(game.arena, reference.forced({cell, cat, to_move}))) {
      mouse_starts.push_back(cell);
    }
    if (!is_mouse_win(game.arena, reference.forced({mouse, cell, to_move}))) {
      cat_starts.push_back(cell);
    }
  }
  RC_ASSERT(analysis.winning_mouse_starts == mouse_starts);
  RC_ASSERT(analysis.winning_cat_starts == cat_starts);
}

RC_GTEST_PROP(Analyse, AgreesWithTheReferenceOnEveryTarget, ()) {
  const Arena arena = draw_arena(draw_size());
  const Game game{arena, draw_start(arena)};
  RC_LOG() << game;
  CounterSolver reference(arena);
  const Analysis analysis = analyse(game);
  on_every_target([&](const Limits& limits) { RC_ASSERT(analyse(game, limits) == analysis); });
  RC_ASSERT(analysis.forced == reference.forced(game.start));
  RC_ASSERT(analysis.reason == expected_reason(game, analysis.forced));
  RC_ASSERT(
      (analysis.forced ? is_best_play(game, analysis.line, reference) : analysis.line.empty()));
  check_start_maps(game, analysis, reference);
  check_move_values(game, analysis, reference);
}

/// Checks each start that a survey visits, and counts them up plainly.
Survey recount_survey(const Arena& arena, Side to_move) {
  const Size size = arena.grid.size();
  const std::vector<Cell> cells = floor_cells(arena.grid);
  CounterSolver reference(arena);
  Survey expected{.wins_by_mouse_cell = std::vector<std::uint32_t>(size.cell_count())};
  const Limits limits;
  Budget budget(limits);
  survey(arena, to_move, budget, [&](Cell mouse, std::span<const int> turns) {
    for (const Cell cat : cells) {
      if (cat == mouse || cat == arena.food) continue;
      ++expected.starts;
      const int length = reference.turns_to_win(Side::mouse, {mouse, cat, to_move}).value_or(0);
      if (turns[size.index_of(cat)] != length) RC_FAIL("a visited start has the wrong length");
      if (length == 0) continue;
      if (!within_limit(arena, length)) {
        ++expected.past_limit;
        continue;
      }
      ++expected.mouse_wins;
      ++expected.wins_by_mouse_cell[size.index_of(mouse)];
      if (!expected.longest || length > expected.longest->turns) {
        expected.longest = {mouse, cat, length};
      }
    }
  });
  return expected;
}

RC_GTEST_PROP(Survey, AgreesWithTheReferenceOnEveryTarget, ()) {
  const Arena arena = draw_arena(draw_size());
  const Side to_move = draw_side();
  RC_LOG() << Game{arena, {.to_move = to_move}};
  const Survey expected = recount_survey(arena, to_move);
  on_every_target(
      [&](const Limits& limits) { RC_ASSERT(survey(arena, to_move, limits) == expected); });
}

RC_GTEST_PROP(Survey, OneWordLongestWinIsTheSurveys, ()) {
  const Arena arena = draw_arena({draw(1, 8), draw(1, 8)});
  RC_LOG() << Game{arena};
  RC_ASSERT(small::longest_win(arena) == survey(arena).longest);
}

RC_GTEST_PROP(ForcedTurns, AgreeWithTheReferenceFromEveryPosition, ()) {
  const Arena arena = draw_arena({draw(1, 7), draw(1, 12)});
  const Size size = arena.grid.size();
  const Side to_move = draw_side();
  RC_LOG() << Game{arena, {.to_move = to_move}};
  CounterSolver reference(arena);
  const Limits limits;
  Budget budget(limits);
  for (const Side winner : {Side::mouse, Side::cat}) {
    std::vector<int> turns(static_cast<std::size_t>(size.cell_count()) * size.cell_count());
    std::vector<int> expected(turns.size(), -1);
    const std::vector<Cell> cells = floor_cells(arena.grid);
    for (const Cell mouse : cells) {
      for (const Cell cat : cells) {
        expected[size.index_of(mouse) * size.cell_count() + size.index_of(cat)] =
            reference.turns_to_win(winner, {mouse, cat, to_move}).value_or(-1);
      }
    }
    write_forced_turns(arena, winner, to_move, turns, budget);
    RC_ASSERT(turns == expected);
  }
}

// The properties' boards are too small for the sweeps to share their rows between threads.
TEST(Threads, GiveTheReferencesAnswersOnABoardLargeEnoughToShare) {
  Arena arena{.grid = Grid({33, 65}), .food = {16, 32}, .cat_jump = 2, .mouse_jump = 5};
  Random random(7);
  for (int wall = 0; wall < 750; ++wall) arena.grid.set_wall({random.below(33), random.below(65)});
  const Game game{arena, {{0, 0}, {15, 32}}};
  Game open = game;
  for (const Cell cell : {arena.food, game.start.mouse, game.start.cat}) {
    open.arena.grid.set_wall(cell, false);
  }
  const Survey expected = recount_survey(open.arena, Side::mouse);
  ASSERT_GT(expected.mouse_wins, 100'000U);
  const Analysis analysis = analyse(open, {.threads = 1});
  EXPECT_EQ(analysis.forced, CounterSolver(open.arena).forced(open.start));
  on_every_target([&](const Limits& limits) {
    EXPECT_EQ(survey(open.arena, Side::mouse, limits), expected);
    EXPECT_EQ(analyse(open, limits), analysis);
  });
}

}  // namespace
}  // namespace catmouse::duel
