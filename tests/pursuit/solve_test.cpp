// The solvers of one game against the plain solver.

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "pursuit/random_games.hpp"
#include "pursuit/rules.hpp"

namespace catmouse::pursuit {
namespace {

std::optional<Forced> one_turn_more(std::optional<Forced> forced) {
  if (forced) ++forced->turns;
  return forced;
}

void expect_best_play(const Game& game, const Solution& solution, const plain::Solver& judge) {
  ASSERT_EQ(solution.forced, judge.forced(game.start));
  ASSERT_EQ(std::ssize(solution.line), solution.forced ? solution.forced->turns : 0);
  Position position = game.start;
  for (const Move& move : solution.line) {
    const Position before = position;
    ASSERT_EQ(move.by, before.to_move);
    require_legal(game.arena, before, move.to);
    position = after_move(before, move.to);
    ASSERT_EQ(one_turn_more(judge.forced(position)), judge.forced(before));
  }
}

void expect_every_move(const Game& game, const Analysis& analysis, const plain::Solver& judge) {
  const auto& [arena, start] = game;
  std::map<plain::Places, std::optional<Forced>> expected;
  if (!plain::winner_at(arena, start.mouse, start.cats)) {
    const auto pieces = start.to_move == Side::cat ? start.cats : plain::Places{start.mouse};
    for (const plain::Places& to : plain::turns_from(arena, start.to_move, pieces)) {
      expected[to] = one_turn_more(judge.forced(after_move(start, to)));
    }
  }
  ASSERT_EQ(analysis.legal_moves.size(), expected.size());
  std::vector<double> worths;
  for (const auto& [to, forced] : analysis.legal_moves) {
    EXPECT_EQ(forced, expected.at(to));
    expected.erase(to);
    worths.push_back(forced ? (forced->by == start.to_move ? 1.0 : -1.0) / forced->turns : 0);
  }
  EXPECT_TRUE(std::ranges::is_sorted(worths, std::greater()));
}

void expect_right_answers(const Game& game, const Table& table, const plain::Solver& judge) {
  const auto forced = judge.forced(game.start);
  EXPECT_EQ(winner(game), forced ? std::optional(forced->by) : std::nullopt);
  const Analysis analysis = analyse(game);
  expect_best_play(game, analysis, judge);
  expect_every_move(game, analysis, judge);
  EXPECT_EQ(solve(game), static_cast<const Solution&>(analysis));
  EXPECT_EQ(table.analyse(game.start), analysis);
  const auto best = table.best_move(game.start);
  ASSERT_EQ(best.has_value(), !analysis.legal_moves.empty());
  EXPECT_TRUE(!best || best->to == analysis.legal_moves.front().to);
}

struct Sample {
  int cats;
  int most_places;
  int arenas;
};

class AgainstThePlainSolver : public ::testing::TestWithParam<Sample> {};

TEST_P(AgainstThePlainSolver, UnderEverySetting) {
  const auto [cats, most_places, arenas] = GetParam();
  for (int seed = 0; seed < arenas && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    use_target(supported_targets()[seed % supported_targets().size()]);
    Random random(most_places, seed);
    Arena arena = random_arena(random, most_places);
    add_random_food(random, arena);
    const plain::Solver judge(arena, cats);
    const Table table(arena, cats);
    for (int tried = 0; tried < 40; ++tried) {
      const Position position = random_position(random, arena, cats);
      ASSERT_EQ(table.forced(position), judge.forced(position));
      if (tried < 3) expect_right_answers({arena, position}, table, judge);
    }
  }
  use_target(supported_targets().front());
}

INSTANTIATE_TEST_SUITE_P(Pursuit, AgainstThePlainSolver,
                         ::testing::Values(Sample{1, 12, 200}, Sample{1, 64, 20},
                                           Sample{1, 150, 14}, Sample{2, 10, 120},
                                           Sample{2, 22, 10}, Sample{3, 7, 50}, Sample{4, 5, 20},
                                           Sample{6, 3, 8}),
                         [](const auto& sample) {
                           return std::to_string(sample.param.cats) + "CatsOn" +
                                  std::to_string(sample.param.most_places);
                         });

/// Too large for the plain solver, but a table that agrees with its own moves everywhere is right.
TEST(LargeTables, AgreeWithTheirMovesWhateverTheThreadsAndProcessor) {
  for (int seed = 0; seed < 8; ++seed) {
    SCOPED_TRACE(seed);
    Random random(1, seed);
    const int cats = 2 + seed % 2;
    Arena arena = random_arena(random, cats == 2 ? 150 : 45);
    add_random_food(random, arena);
    const Table table(arena, cats);
    for (int tried = 0; tried < 50; ++tried) {
      Position position = random_position(random, arena, cats);
      position.to_move = Side::mouse;
      const auto best = table.best_move(position);
      if (!best) continue;
      ASSERT_EQ(table.forced(position),
                one_turn_more(table.forced(after_move(position, best->to))));
    }
    const Game game{arena, random_position(random, arena, cats)};
    const Solution expected = table.analyse(game.start);
    on_every_target([&](const Limits& limits) { EXPECT_EQ(solve(game, limits), expected); });
  }
}

/// One cat on up to 64 places has a solver of its own, which begins with a race to the food.
TEST(SmallGames, HaveTheWinnerThatTheTableGives) {
  std::map<std::optional<Side>, int> results;
  for (int seed = 0; seed < 600; ++seed) {
    Random random(64, seed);
    Game game{random_arena(random, random.between(4, 64))};
    add_random_food(random, game.arena);
    const Table table(game.arena, 1);
    for (int tried = 0; tried < 20; ++tried) {
      game.start = random_position(random, game.arena, 1);
      const auto forced = table.forced(game.start);
      const std::optional<Side> found = winner(game);
      ASSERT_EQ(found, forced ? std::optional(forced->by) : std::nullopt) << seed;
      ++results[found];
    }
  }
  EXPECT_EQ(results.size(), 3U);
}

TEST(Loops, LetAPieceStayThatMayNotPass) {
  // With no loop on 1, the mouse's only move is onto the cat.
  const auto forced = [](const Graph& graph) { return solve(leetcode_913(graph)).forced; };
  EXPECT_EQ(forced(Graph({{2}, {2}, {0, 1}})), (Forced{Side::cat, 1}));
  EXPECT_EQ(forced(Graph({{2}, {1, 2}, {0, 1}})), (Forced{Side::cat, 2}));
}

TEST(Loops, CanMakeTheOneMoveOfLazyCats) {
  const Arena arena{.board = Graph({{0, 1}, {0, 2}, {1, 3}, {2}}), .cat_pass = false, .lazy = true};
  const auto moves = [&](const std::vector<int>& cats) {
    std::vector<std::vector<int>> found;
    for_each_move(arena, {3, cats, Side::cat},
                  [&](auto to) { found.emplace_back(to.begin(), to.end()); });
    return found;
  };
  EXPECT_EQ(moves({0, 1}), (std::vector<std::vector<int>>{{0, 0}, {0, 1}, {0, 2}, {1, 1}}));
  EXPECT_EQ(moves({1, 1}), (std::vector<std::vector<int>>{{0, 1}, {1, 0}, {1, 2}, {2, 1}}));
}

TEST(LeetCode913, HasItsStatedAnswers) {
  using Lists = std::vector<std::vector<int>>;
  const auto game = [](const Lists& lists) { return leetcode_913(Graph(lists)); };
  EXPECT_EQ(winner(game({{2, 5}, {3}, {0, 4, 5}, {1, 4, 5}, {2, 3}, {0, 2, 3}})), std::nullopt);
  EXPECT_EQ(solve(game({{1, 3}, {0}, {3}, {0, 2}})),
            (Solution{Forced{Side::mouse, 1}, {{Side::mouse, {0}}}}));
  // The mouse may not pass, and its only move is onto the cat.
  EXPECT_EQ(solve(game({{2}, {2}, {0, 1}})).forced, (Forced{Side::cat, 1}));
}

}  // namespace
}  // namespace catmouse::pursuit
