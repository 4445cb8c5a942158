// Cops and Robbers, against the plain solver and against published results.

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <vector>

#include "pursuit/random_games.hpp"
#include "pursuit/small_graphs.hpp"

namespace catmouse::pursuit {
namespace {

/// Returns whether that many cats catch the mouse.
bool expect_right_capture(const Arena& arena, const Arena& foodless, int cats) {
  const plain::Solver judge(foodless, cats);
  const auto rounds = judge.fewest_rounds();
  const auto found = capture_with(arena, cats);
  EXPECT_EQ(can_catch(arena, cats), rounds.has_value());
  EXPECT_EQ(found ? std::optional(found->rounds) : std::nullopt, rounds);
  if (!found) return false;
  EXPECT_EQ(std::ssize(found->start), cats);
  EXPECT_TRUE(std::ranges::is_sorted(found->start));
  EXPECT_EQ(judge.rounds_from(found->start), rounds);
  return true;
}

void expect_right_numbers(int most_cats, int most_places, int arenas) {
  for (int seed = 0; seed < arenas && !::testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(most_places, seed);
    Arena foodless = random_arena(random, most_places);
    if (seed % 4 == 0) foodless = {.board = foodless.board, .directed = foodless.directed};
    Arena arena = foodless;
    add_random_food(random, arena);
    int too_few = 0;
    for (int cats = 1; cats <= most_cats; ++cats) {
      if (!expect_right_capture(arena, foodless, cats)) too_few = cats;
    }
    if (too_few == most_cats) continue;
    EXPECT_EQ(number(arena), too_few + 1);
    EXPECT_EQ(capture(arena), capture_with(arena, too_few + 1));
  }
}

TEST(Number, AgreesWithThePlainSolverUpToFourCats) { expect_right_numbers(4, 5, 50); }
TEST(Number, AgreesWithThePlainSolverUpToThreeCats) { expect_right_numbers(3, 8, 60); }
TEST(Number, AgreesWithThePlainSolverUpToTwoCats) { expect_right_numbers(2, 16, 60); }
TEST(Number, AgreesWithThePlainSolverOnOneCatAndManyPlaces) { expect_right_numbers(1, 100, 20); }

TEST(Number, CountsTheConnectedGraphsThatNeedOneCat) {
  const std::map<int, int> published{{4, 5}, {5, 16}, {6, 68}, {7, 403}, {8, 3'791}, {9, 65'561}};
  for (const auto& [vertices, count] : published) {
    std::vector<int> graphs(vertices);
    for_each_graph(generated("-c " + std::to_string(vertices)),
                   [&](auto rows) { ++graphs.at(number(rows)); });
    EXPECT_EQ(graphs[1], count);
    EXPECT_EQ(graphs[3], 0);
  }
}

TEST(Number, OfNamedGraphs) {
  const Graph heawood = cycle_with_chords(14, {5, -5});
  const Graph dodecahedron = cycle_with_chords(20, {10, 7, 4, -4, -7, 10, -4, 7, -7, 4});
  EXPECT_EQ(number(Arena{.board = petersen()}), 3);
  EXPECT_EQ(number(Arena{.board = heawood}), 3);
  EXPECT_EQ(number(Arena{.board = dodecahedron}), 3);
  EXPECT_EQ(number(Arena{.board = robertson()}), 4);
  for (int dimensions = 1; dimensions <= 5; ++dimensions) {
    EXPECT_EQ(number(Arena{.board = hypercube(dimensions)}), dimensions / 2 + 1);
  }
}

TEST(Number, OfTheSmallRooksGraphIsOneMoreForLazyCats) {
  const Arena rooks{
      .board = Grid({3, 3}), .cat_moves = Shape::jump(2), .mouse_moves = Shape::jump(2)};
  Arena lazy = rooks;
  lazy.lazy = true;
  EXPECT_EQ(number(rooks), 2);
  EXPECT_EQ(number(lazy), 3);
}

TEST(Capture, ByTwoCatsOnAGridTakesHalfItsSidesLessOne) {
  for (int rows = 2; rows <= 9; ++rows) {
    for (int cols = rows; cols <= 12; ++cols) {
      const Capture found = capture({.board = Grid({rows, cols})});
      EXPECT_EQ(found.start.size(), 2U);
      EXPECT_EQ(found.rounds, (rows + cols) / 2 - 1) << rows << "x" << cols;
    }
  }
}

TEST(Capture, IsTheSameWhateverTheThreadsAndProcessor) {
  const Arena knights{
      .board = Grid({7, 8}), .cat_moves = Shape::knight(), .mouse_moves = Shape::knight()};
  const Arena lazy{.board = torus(7), .lazy = true};
  for (const Arena& arena : {knights, lazy, Arena{.board = torus(9)}}) {
    const auto expected = capture_with(arena, 3);
    on_every_target([&](const Limits& limits) {
      EXPECT_EQ(capture_with(arena, 3, limits), expected);
      EXPECT_EQ(can_catch(arena, 3, limits), expected.has_value());
    });
  }
}

TEST(Number, IsASumOverPartsThatMayPassTheMostCatsInAGame) {
  const Arena squares{.board = graph_where(4 * 6, [](int lower, int higher) {
                        return lower / 4 == higher / 4 && (higher - lower) % 2 == 1;
                      })};
  EXPECT_EQ(number(squares), 12);
  EXPECT_FALSE(can_catch(squares, 11));
  EXPECT_EQ(capture_with(squares, 23).value().rounds, 1);
  EXPECT_EQ(capture_with(squares, 24).value().rounds, 0);
}

TEST(Number, WithALoopOnEveryVertexIsAsIfAllMayPass) {
  const auto square = [](bool loops) {
    std::vector<Edge> edges{{0, 1}, {1, 2}, {2, 3}, {3, 0}};
    for (int vertex = 0; loops && vertex < 4; ++vertex) edges.push_back({vertex, vertex});
    return Arena{.board = Graph(4, edges), .cat_pass = false, .mouse_pass = false};
  };
  Arena only_the_mouse_must_move = square(false);
  only_the_mouse_must_move.cat_pass = true;
  EXPECT_EQ(number(only_the_mouse_must_move), 1);
  EXPECT_EQ(capture(square(true)), capture({.board = square(false).board}));
  EXPECT_EQ(number(square(true)), 2);
}

TEST(Number, OfRowsThatHoldNoGraphIsAnError) {
  EXPECT_THROW(number(std::vector<std::uint64_t>()), InputError);
  EXPECT_THROW(number(std::vector<std::uint64_t>(65)), InputError);
  EXPECT_EQ(number(std::vector<std::uint64_t>(64)), 64);
}

}  // namespace
}  // namespace catmouse::pursuit
