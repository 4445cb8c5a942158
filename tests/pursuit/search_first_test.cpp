// How the search and the table share the work on a board that is large enough for both.

#include <gtest/gtest.h>

#include <optional>
#include <vector>

#include "pursuit/random_games.hpp"

namespace catmouse::pursuit {
namespace {

TEST(SearchOrTable, GivesTheTablesValuesWhetherOrNotTheTableFits) {
  const Arena arena{.board = Grid({14, 14}), .food = {100}, .cat_on_food = CatOnFood::barred};
  const Table table(arena, 2);
  int by_search_alone = 0;
  int by_table_alone = 0;
  for (int seed = 0; seed < 6; ++seed) {
    SCOPED_TRACE(seed);
    Random random(14, seed);
    const Game game{arena, random_position(random, arena, 2)};
    const Analysis expected = table.analyse(game.start);
    EXPECT_EQ(analyse(game).legal_moves, expected.legal_moves);
    EXPECT_EQ(solve(game).forced, expected.forced);
    EXPECT_EQ(winner(game), expected.forced ? std::optional(expected.forced->by) : std::nullopt);
    try {
      EXPECT_EQ(solve(game, {.memory_bytes = 400'000}).forced, expected.forced);
      ++by_search_alone;
    } catch (const GaveUp& refusal) {
      EXPECT_EQ(solve(game, {.memory_bytes = refusal.bytes_wanted()}).forced, expected.forced);
      ++by_table_alone;
    }
  }
  EXPECT_GT(by_search_alone, 0);
  EXPECT_GT(by_table_alone, 0);
}

TEST(SearchOrTable, SettlesGamesWhoseTablesWouldNeverFit) {
  const Size size{300, 300};
  const auto at = [&](int row, int col) { return size.index_of({row, col}); };
  const Limits limits{.memory_bytes = 64 << 20};
  Game game{{.board = Grid(size), .food = {at(299, 299)}},
            {.mouse = at(5, 5), .cats = {at(0, 0), at(0, 1), at(1, 0)}}};
  // The mouse is ahead of them all, and 588 moves from the food.
  EXPECT_EQ(solve(game, limits).forced, (Forced{Side::mouse, 2 * 588 - 1}));
  game.start.cats[0] = at(299, 289);
  EXPECT_EQ(solve(game, limits).forced, (Forced{Side::cat, 2 * 10}));
  // That cat alone can keep the mouse from the food, but never catch it.
  game.start.cats.resize(1);
  game.arena.cat_on_food = CatOnFood::allowed;
  EXPECT_EQ(solve(game, limits), Solution{});
}

TEST(SearchOrTable, ProvesAChaseOfThousandsOfTurns) {
  // The edges lead one way, so the mouse is driven to the end, where the cat steps on it.
  constexpr int places = 1200;
  std::vector<Edge> edges;
  for (int from = 0; from + 1 < places; ++from) edges.push_back({from, from + 1});
  const Game game{{.board = Graph(places, edges, Graph::Edges::one_way), .directed = true},
                  {.mouse = 1, .cats = {0, 0, 0}}};
  const Solution solution = solve(game);
  EXPECT_EQ(solution.forced, (Forced{Side::cat, 2 * (places - 1)}));
  EXPECT_EQ(std::ssize(solution.line), 2 * (places - 1));
}

}  // namespace
}  // namespace catmouse::pursuit
