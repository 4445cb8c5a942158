#include "core/text.hpp"
#include "hunt/check.hpp"
#include "hunt/knight.hpp"
#include "hunt/reach/router.hpp"
#include "support/drawn_hunts.hpp"
#include "support/plain_reach.hpp"

namespace catmouse::hunt {
namespace {

using testing::cost_of;
using testing::draw_game_and_readings;
using testing::random_hunt;
using Cells = std::vector<Cell>;

/// Grows the reach set of every cell by the plain rules, until it can only repeat.
void expect_knight_agrees_with_the_rules(Size size) {
  const Knight knight(size);
  std::vector<Cells> moves_from;
  moves_from.reserve(size.cell_count());
  for (int index = 0; index < size.cell_count(); ++index) {
    moves_from.push_back(legal_moves(size, {}, size.cell_at(index)));
  }
  for (int from = 0; from < size.cell_count(); ++from) {
    std::string set(size.cell_count(), '.');
    set[from] = 'x';
    for (int moves = 0; moves < (size.rows + size.cols) / 2 + 6; ++moves) {
      std::string claimed(set.size(), '.');
      std::string next = claimed;
      for (int to = 0; to < size.cell_count(); ++to) {
        if (knight.reaches(size.cell_at(from), size.cell_at(to), moves)) claimed[to] = 'x';
        if (set[to] == '.') continue;
        for (const Cell cell : moves_from[to]) next[size.index_of(cell)] = 'x';
      }
      ASSERT_EQ(claimed, set) << to_text(size) << " from " << from << " in " << moves;
      set = next;
    }
  }
}

TEST(Knight, AgreesWithTheRulesOnEveryShapeOfBoard) {
  for (int rows = 1; rows <= 7; ++rows) {
    for (int cols = 1; cols <= 9; ++cols) expect_knight_agrees_with_the_rules({rows, cols});
  }
  for (const Size size : {Size{2, 31}, {3, 30}, {29, 4}, {5, 20}, {12, 12}}) {
    expect_knight_agrees_with_the_rules(size);
  }
}

TEST(Knight, FarDistancesFallByOneAlongSomeLeap) {
  const Size size{150, 200};
  const Knight knight(size);
  for (int index = 1; index < size.cell_count(); ++index) {
    int nearest = Knight::unreachable;
    for (const Cell cell : legal_moves(size, {}, size.cell_at(index))) {
      nearest = std::min(nearest, knight.distance({0, 0}, cell));
    }
    ASSERT_EQ(knight.distance({0, 0}, size.cell_at(index)), nearest + 1) << index;
  }
}

RC_GTEST_PROP(Reach, AgreesWithPlainReachSets, ()) {
  // Crowded and narrow boards are where the holes in the sets decide the answer.
  for (const testing::HuntShape& most : {testing::HuntShape{{4, 14}, 3, 5, 12, 2},
                                         {{6, 6}, 3, 7, 12, 2},
                                         {{14, 14}, 3, 4, 10, 3},
                                         {{10, 12}, 2, 3, 90, 5}}) {
    const Game game = draw_game_and_readings(most);
    RC_ASSERT(cost_of(solve(game)) == testing::PlainReach::best_cost(game));
  }
}

TEST(Reach, GivesTheSamePlanAndCountsOnAnyThreads) {
  for (int seed = 0; seed < 3; ++seed) {
    const Game game = random_hunt({{50, 50}, 10, 20, 80}, seed);
    const Solution alone = solve(game, {}, {.threads = 1});
    const Solution shared = solve(game, {}, {.threads = 4});
    EXPECT_TRUE(alone.chase.value().optimal);
    EXPECT_EQ(shared.chase, alone.chase);
    EXPECT_EQ(shared.expanded, alone.expanded);
    EXPECT_EQ(cost_of(solve(game, {}, {.nodes = alone.expanded})), cost_of(alone));
  }
}

TEST(Reach, KeepsItsBestPlanAtALimit) {
  const Game game = random_hunt({{50, 50}, 16, 32, 128}, 1);
  const Solution solution = solve(game, {}, {.nodes = 200});
  EXPECT_EQ(solution.gave_up.value().resource(), Resource::nodes);
  EXPECT_EQ(solution.winner, Side::cat);
  EXPECT_FALSE(solution.chase.value().optimal);
  EXPECT_TRUE(grade(game, solution.chase->plan).wins);
}

TEST(Reach, SeesAtOnceThatAFarCornerIsBlocked) {
  const Limits limits{.memory_bytes = 10 << 20};
  Budget budget(limits);
  reach::Effort effort(budget);
  const Mobility knight({4096, 4096}, Shape::knight(), false, budget);
  const std::vector<reach::Waypoint> holes{{2999, {1, 2}}, {2999, {2, 1}}};
  const reach::Waypoint from{0, {2000, 2000}};
  EXPECT_FALSE(reach::Router(knight, holes, effort).connects(from, {3000, {0, 0}}));
  EXPECT_TRUE(reach::Router(knight, holes, effort).connects(from, {3002, {0, 0}}));
}

}  // namespace
}  // namespace catmouse::hunt
