#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <set>

#include "duel/settings.hpp"
#include "lab/duel_filter.hpp"
#include "lab/experiment.hpp"
#include "lab/long_wins.hpp"
#include "support/counter_solver.hpp"
#include "support/property.hpp"

namespace catmouse::lab {
namespace {

using testing::draw;
using ::testing::ElementsAre;

TEST(Sample, GivesTheMeanAndTheSampleDeviation) {
  Sample sample;
  EXPECT_EQ(sample.mean(), std::nullopt);
  sample.add(1e6 + 2);
  EXPECT_EQ(sample.deviation(), std::nullopt);
  for (const double value : {4, 4, 4, 5, 5, 7, 9}) sample.add(1e6 + value);
  EXPECT_EQ(sample.mean(), 1e6 + 5);
  EXPECT_NEAR(sample.deviation().value(), std::sqrt(32.0 / 7), 1e-9);
  EXPECT_NEAR(sample.standard_error(), std::sqrt(4.0 / 7), 1e-9);
}

TEST(Sample, KeepsASmallSpreadOfLargeCountsInAnyOrder) {
  std::array values{1e13 + 1, 1e13 + 4, 1e13 + 7};
  do {
    Sample sample;
    for (const double value : values) sample.add(value);
    EXPECT_EQ(sample.mean(), 1e13 + 4);
    EXPECT_EQ(sample.deviation(), 3);
  } while (std::ranges::next_permutation(values).found);
}

RC_GTEST_PROP(BoardSet, IsASet, ()) {
  BoardSet ranges;
  std::set<std::uint64_t> plain;
  for (int step = 0; step < 30; ++step) {
    const int board = draw(1, 16);
    RC_ASSERT(ranges.insert(board) == plain.insert(board).second);
    std::uint64_t missing = 1;
    while (plain.contains(missing)) ++missing;
    RC_ASSERT(ranges.first_missing() == missing);
  }
}

RC_GTEST_PROP(Boards, PutEachPieceOnItsOwnCellWhateverTheSpeed, ()) {
  HuntRecipe recipe{{3, draw(3, 5)}, draw(1, 3), draw(1, 3), draw(1, 3)};
  const int seed = draw(0, 1000);
  hunt::Game game = random_hunt(recipe, seed);
  std::set<Cell> cells(game.cats.begin(), game.cats.end());
  cells.insert(game.mice.begin(), game.mice.end());
  cells.insert(game.cheeses.begin(), game.cheeses.end());
  RC_ASSERT(std::ssize(cells) == recipe.cats + recipe.mice + recipe.cheeses);
  recipe.mouse_speed = game.mouse_speed = 3;
  RC_ASSERT(random_hunt(recipe, seed) == game);
}

RC_GTEST_PROP(Experiment, ShardsCoverEachBoardOnce, ()) {
  Experiment experiment{.setup = {.count = static_cast<std::uint64_t>(draw(1, 30))}};
  std::uint64_t next = 1;
  for (experiment.shard = {1, draw(1, 40)}; experiment.shard.number <= experiment.shard.count;
       ++experiment.shard.number) {
    RC_ASSERT(experiment.first_board() == next);
    next = experiment.last_board() + 1;
  }
  RC_ASSERT(next == experiment.setup.count + 1);
}

TEST(Experiment, RunsWhatIsMissingAndJudgesEveryPlan) {
  const Experiment experiment{{.seed = 5, .count = 40}, {{8, 8}}, {1, 2}, {"dfs", "bfs"}};
  Results results;
  results.add({.setup = experiment.setup, .combination = {{8, 8}, 1, "bfs"}, .board = 7});
  int recorded = 0;
  std::set<std::optional<bool>> verdicts;
  run_experiment(experiment, {}, results, [&](const lab::Run& run) {
    ++recorded;
    const auto best =
        hunt::solve(random_hunt({{8, 8}, 1, 1, 3, run.combination.mouse_speed}, 5, run.board))
            .chase;
    EXPECT_EQ(run.outcome, best ? Outcome::cat : Outcome::mouse);
    EXPECT_EQ(run.optimal, best ? std::optional(run.cost == best->cost) : std::nullopt);
    if (run.combination.search == "dfs") verdicts.insert(run.optimal);
  });
  EXPECT_EQ(recorded, 4 * 40 - 1);
  EXPECT_THAT(verdicts, ElementsAre(std::nullopt, false, true));
}

TEST(Experiment, RecordsNothingAfterAFailure) {
  Results results;
  int recorded = 0;
  const auto fail = [&](const lab::Run&) {
    if (++recorded == 5) throw InputError("full");
  };
  EXPECT_THROW(run_experiment({{}, {{8, 8}}, {1}, {"bfs"}}, {}, results, fail), InputError);
  EXPECT_EQ(recorded, 5);
}

TEST(DuelFilter, KeepsExactlyTheBoardsThatPass) {
  for (const Size size : {Size{6, 6}, Size{4, 9}}) {
    const DuelRecipe recipe{.size = size, .settings = duel::settings().with({{"cat-jump", 1}})};
    std::vector<duel::Game> expected;
    for (std::uint64_t number = 1; expected.size() < 5; ++number) {
      const duel::Game game = random_duel(recipe, 3, number);
      const auto forced = duel::CounterSolver(game.arena).forced(game.start);
      if (forced && forced->by == Side::mouse && forced->turns >= 7) expected.push_back(game);
    }
    std::vector<duel::Game> dealt;
    deal_duels(recipe, 3, 5, {.min_turns = 7}, {},
               [&](const auto& game) { dealt.push_back(game); });
    EXPECT_EQ(dealt, expected);
  }
}

TEST(LongWins, AreRealAndDoNotDependOnTheThreads) {
  for (const auto& [recipe, iterations, least] :
       {std::tuple(DuelRecipe{.size = {5, 5}}, 20'000, 29),
        std::tuple(
            DuelRecipe{.size = {3, 9},
 .settings = duel::settings().with({{"mouse-jump", 2}, {"to-move", std::string_view("cat")}})},
            400, 10)}) {
    const LongWin found = find_long_win(recipe, 1, iterations, {.threads = 1});
    EXPECT_GE(found.turns, least);
    EXPECT_EQ(duel::CounterSolver(found.game.value().arena).forced(found.game->start),
              (duel::Forced{Side::mouse, found.turns}));
    EXPECT_EQ(find_long_win(recipe, 1, iterations, {.threads = 3}).game, found.game);
  }
}

}  // namespace
}  // namespace catmouse::lab
