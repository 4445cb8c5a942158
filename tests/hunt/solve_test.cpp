#include "hunt/solve.hpp"

#include <fmt/format.h>

#include <atomic>

#include "core/text.hpp"
#include "hunt/check.hpp"
#include "support/drawn_hunts.hpp"
#include "support/plain_hunt.hpp"
#include "support/plain_reach.hpp"

namespace catmouse::hunt {
namespace {

using testing::cost_of;
using testing::draw;
using testing::draw_game;
using testing::draw_game_and_readings;
using testing::Exhaustive;
using testing::hunt_of;
using testing::random_hunt;
using testing::standard_hunt;

Game draw_small_game() {
  return draw(0, 2) == 0 ? draw_game_and_readings({{4, 4}, 2, 3, 7, 2})
                         : draw_game_and_readings({{6, 7}, 1, 3, 9, 3});
}

void require_right(const Search& search, const Solution& solution, std::optional<Cost> best) {
  RC_ASSERT(solution.winner == (best ? Side::cat : Side::mouse));
  if (!best) return;
  RC_ASSERT(solution.chase->optimal == search.optimal());
  RC_ASSERT(solution.chase->cost >= *best);
  if (search.optimal()) RC_ASSERT(cost_of(solution) == best);
}

RC_GTEST_PROP(Searches, AgreeWithExhaustiveSearch, ()) {
  const Game game = draw_small_game();
  const std::optional<Cost> best = Exhaustive(start_of(game)).value().best;
  for (const Search& search : searches()) {
    const Solution solution = solve(game, {std::string(search.name)});
    require_right(search, solution, best);
    if (best) RC_ASSERT(grade(game, solution.chase->plan).played == solution.chase->cost);
    const Solution tree = solve(game, {std::string(search.name), true}, {.nodes = 5000});
    if (!tree.gave_up) require_right(search, tree, best);
  }
}

RC_GTEST_PROP(Searches, SolveFromTheMiddleOfAGame, ()) {
  State state = start_of(draw_small_game());
  const testing::PlainHuntRules rules(state);
  for (int moves = draw(1, 3); moves > 0 && !ending(state.world); --moves) {
    state = rules.state_of(*rc::gen::elementOf(rules.children_of(testing::position_of(state))));
  }
  const std::optional<Cost> best = Exhaustive(state).value().best;
  for (const Search& search : searches()) {
    require_right(search, solve(state, {std::string(search.name)}), best);
  }
}

RC_GTEST_PROP(Searches, AgreeWithEachOtherOnManyCats, ()) {
  const Game game = draw_game({{3, 5}, 5, 3, 4, 2});
  const std::optional<Cost> best = testing::PlainReach::best_cost(game);
  for (const Search& search : searches()) {
    require_right(search, solve(game, {std::string(search.name)}), best);
  }
}

RC_GTEST_PROP(Searches, BreadthFirstCountsAsThePlainOneDoes, ()) {
  Game game = draw_game_and_readings({{9, 9}, 1, 1, 4, 3});
  // The plain search stops at the first of the shortest plans, which may then not be the best.
  game.readings.capture = CaptureTime::end;
  const testing::PlainResult plain = testing::plain_breadth_first(start_of(game));
  const Solution solution = solve(game, {"bfs"});
  RC_ASSERT(solution.expanded == plain.expanded);
  RC_ASSERT(solution.generated == plain.generated);
}

/// Beyond 63 moves or 512x512 cells, one cat and one mouse no longer have numbered states.
TEST(Searches, CountTheSameEitherSideOfTheLimitsOfNumbering) {
  const std::vector<std::pair<Game, int>> games_and_jumps{
      {{{1, 32}, {{0, 0}}, {{0, 30}}, {{0, 31}}}, 31},
      {{{2, 32}, {{0, 0}}, {{1, 28}}, {{1, 31}}}, 31},
      {{{512, 512}, {{511, 511}}, {{503, 508}}, {{503, 502}}}, 2},
      {{{513, 512}, {{512, 511}}, {{504, 508}}, {{504, 502}}}, 2}};
  for (auto [game, jump] : games_and_jumps) {
    for (const bool may_pass : {false, true}) {
      game.readings = {.cat_pass = may_pass, .cat_moves = Shape::jump(jump)};
      const testing::PlainResult plain = testing::plain_breadth_first(start_of(game));
      const Solution solution = solve(game, {"bfs"});
      EXPECT_EQ(solution.expanded, plain.expanded) << to_text(game.size);
      EXPECT_EQ(solution.generated, plain.generated) << to_text(game.size);
    }
  }
}

/// A change to any of these counts is a change to a search, and to the table in the docs.
TEST(Searches, KeepTheirCountsOnTheStandardExample) {
  std::string counts;
  for (const Search& search : searches()) {
    const Solution solution = solve(standard_hunt(), {std::string(search.name)});
    counts += fmt::format("{} {} {} {}\n", search.name, solution.chase->cost.moves,
                          solution.expanded, solution.generated);
  }
  EXPECT_EQ(counts, R"(reach 4 7 8
bfs 4 63 421
dfs 9 184 1131
iddfs 4 108 732
astar:gap 4 11 86
astar:intercept 4 4 32
astar:mean 4 11 86
astar:euclid 4 5 40
)");
}

TEST(Searches, PreferLessCheeseToFewerMoves) {
  int longer_plans = 0;
  for (int seed = 0; seed < 60; ++seed) {
    const Game game = random_hunt({{5, 6}, 1, 2, 8}, seed);
    const Exhaustive::Value value = Exhaustive(start_of(game)).value();
    if (!value.best || value.best->moves == value.fewest_moves) continue;
    ++longer_plans;
    for (const Search& search : searches()) {
      if (search.optimal()) {
        EXPECT_EQ(cost_of(solve(game, {std::string(search.name)})), value.best) << search.name;
      }
    }
  }
  EXPECT_GT(longer_plans, 0);
}

TEST(Searches, AreFoundByName) {
  EXPECT_EQ(solve(standard_hunt(), {"astar"}).search, "astar:intercept");
  EXPECT_EQ(searches().front().name, Options().search);
  EXPECT_THROW(solve(standard_hunt(), {"a-star"}), InputError);
}

TEST(Searches, TellTheObserverOfEveryExpansion) {
  for (const Search& search : searches()) {
    const Options options{std::string(search.name)};
    std::vector<std::vector<Cell>> by_move(20);
    std::uint64_t told = 0;
    const Solution watched = solve(start_of(standard_hunt()), options, {}, [&](Expansion seen) {
      ++told;
      by_move.at(seen.move).assign(seen.cells.begin(), seen.cells.end());
    });
    EXPECT_EQ(told, watched.expanded) << search.name;
    EXPECT_EQ(watched.chase, solve(standard_hunt(), options).chase);
    EXPECT_EQ(by_move[0], standard_hunt().cats);
    if (search.algorithm == Algorithm::reach) {
      EXPECT_EQ(by_move[1], legal_moves({12, 12}, {}, {6, 2}));
    }
  }
}

/// Calls `visit(outlook, value)` for every reachable state in which the game is not over.
template <typename Visit>
void for_each_outlook(const Game& game, Visit visit) {
  const Limits limits;
  Budget budget(limits);
  const Mobility mobility(game.size, game.readings.cat_moves, game.readings.cat_pass, budget);
  Exhaustive(start_of(game)).for_each_open_state([&](const State& state, const auto& value) {
    WorldGraph worlds(state, budget);
    visit(Outlook{state.cats, WorldId::start, worlds, mobility, Closing(state.rules), budget},
          value);
  });
}

bool overestimates(const Estimate& estimate, const Exhaustive::Value& value) {
  return value.best && (!estimate || estimate->cheese_eaten > value.best->cheese_eaten ||
                        estimate->moves > value.fewest_moves);
}

RC_GTEST_PROP(Heuristics, DeclaredAdmissibleNeverOverestimate, ()) {
  const Game game = draw_small_game();
  for_each_outlook(game, [&](const Outlook& outlook, const Exhaustive::Value& value) {
    for (const Search& search : searches()) {
      if (!search.heuristic.admissible) continue;
      RC_ASSERT_FALSE(overestimates(search.heuristic.estimate(outlook), value));
    }
    if (game.mice.size() > 1) return;
    const Estimate exact = heuristics::intercept(outlook);
    RC_ASSERT((exact ? std::optional(exact->moves) : std::nullopt) == value.fewest_moves);
  });
}

TEST(Heuristics, InterceptLooksNoFurtherThanTheFirstCapture) {
  int winnable = 0;
  for_each_outlook(hunt_of({"FM..", "M.CF"}), [&](const Outlook& outlook, const auto& value) {
    winnable += value.best ? 1 : 0;
    EXPECT_FALSE(overestimates(heuristics::intercept(outlook), value));
  });
  EXPECT_GT(winnable, 0);
}

TEST(Heuristics, GiveTheirOwnEstimatesOfOneState) {
  const State state = start_of(standard_hunt(2));
  const Limits limits;
  Budget budget(limits);
  WorldGraph worlds(state, budget);
  const Mobility mobility(state.size, Shape::knight(), false, budget);
  const Outlook outlook{state.cats, WorldId::start, worlds, mobility, Closing(state.rules), budget};
  EXPECT_EQ(heuristics::gap(outlook), (Cost{0, 2}));
  EXPECT_EQ(heuristics::intercept(outlook), (Cost{2, 5}));
  EXPECT_EQ(heuristics::mean(outlook), (Cost{1, 3}));
  EXPECT_EQ(heuristics::euclid(outlook), (Cost{0, 4}));
}

TEST(Heuristics, EuclidMissesTheBestPlan) {
  const Game game = hunt_of({".....", ".F...", ".CMF."});
  EXPECT_GT(cost_of(solve(game, {"astar:euclid"})), cost_of(solve(game)));
}

TEST(Limits, StopEverySearchWithoutNamingAWinner) {
  const Game game = random_hunt({{4096, 4096}, 2, 32, 40}, 1);
  for (const Search& search : searches()) {
    SCOPED_TRACE(search.name);
    const Options options{std::string(search.name)};
    const Solution counted = solve(game, options, {.nodes = 7});
    EXPECT_EQ(counted.gave_up.value().resource(), Resource::nodes);
    EXPECT_EQ(counted.expanded, 7);
    EXPECT_EQ(counted.winner, std::nullopt);
    EXPECT_EQ(solve(game, options, {.seconds = 1e-9}).gave_up.value().resource(), Resource::time);
    EXPECT_EQ(solve(game, options, {.memory_bytes = 100'000}).gave_up.value().resource(),
              Resource::memory);
    EXPECT_THROW(solve(game, options, {.cancelled = [] { return true; }}), Cancelled);
  }
}

TEST(Limits, HoldWithinASingleExpansionOfSixteenCats) {
  const Game game = random_hunt({{200, 200}, 16, 2, 3}, 1);
  const Solution refused = solve(game, {"bfs"});
  EXPECT_EQ(refused.gave_up.value().resource(), Resource::memory);
  EXPECT_EQ(refused.generated, 0);

  EXPECT_EQ(solve(game, {"iddfs", true}, {.nodes = 2}).gave_up.value().resource(), Resource::nodes);

  std::atomic<int> polls = 0;
  const Limits limits{.cancelled = [&] { return ++polls > 20; }};
  EXPECT_THROW(solve(game, {"iddfs", true}, limits), Cancelled);
}

TEST(Limits, AVeryLongGameNeedsNoDeepStack) {
  Game game{.size = {4096, 4096}, .cats = {{4095, 4095}}, .mice = {{0, 0}}};
  for (int index = 0; index < 40; ++index) game.cheeses.push_back({index * 100 + 1, 4000});
  // The mouse runs straight for 7,900 moves, always on the other colour from the cat.
  for (const char* name : {"reach", "astar"}) EXPECT_EQ(solve(game, {name}).winner, Side::mouse);
  int deepest = 0;
  solve(start_of(game), {"dfs"}, {.nodes = 20'000},
        [&](Expansion seen) { deepest = std::max(deepest, seen.move); });
  EXPECT_EQ(deepest, 7899);
}

}  // namespace
}  // namespace catmouse::hunt
