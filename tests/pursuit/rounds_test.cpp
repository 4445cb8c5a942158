// The quicker ways through a capture's rounds, against whole steps of the table.

#include "pursuit/table/rounds.hpp"

#include <gtest/gtest.h>

#include <array>
#include <utility>
#include <vector>

#include "pursuit/random_games.hpp"
#include "pursuit/rules.hpp"
#include "pursuit/table/changes.hpp"

namespace catmouse::pursuit {
namespace {

/// The row and the rounds.
using Found = std::optional<std::pair<std::size_t, int>>;

Found by_whole_steps(Sweeper sweeper) {
  auto last = sweeper.new_table();
  auto next = sweeper.new_table();
  Findings found = sweeper.start(Claim::survives_odd, *last);
  int rounds = 0;
  for (; found.changed && found.cornering_row == Findings::none; ++rounds) {
    found = sweeper.step(*last, *next);
    std::swap(last, next);
  }
  return found.cornering_row == Findings::none ? Found() : std::pair(found.cornering_row, rounds);
}

/// Returns the rounds, or 0 if the mouse escapes.
int expect_as_by_whole_steps(const Arena& arena, int cats) {
  const std::vector<int> places = places_of(arena.board);
  if (cats >= std::ssize(places)) return 0;
  const Limits unlimited;
  Budget whole(unlimited);
  const Layout layout(arena, {places, places}, whole);
  const Found expected = by_whole_steps({layout, cats, whole});
  on_every_target([&](const Limits& limits) {
    Budget budget(limits);
    const auto capture = soonest_capture(layout, cats, budget);
    EXPECT_EQ(capture ? capture->rounds : 0, expected ? expected->second : 0);
    if (arena.lazy || cats > 2) return;
    Sweeper sweeper(layout, cats, budget);
    const auto found = corner_by_changes(sweeper, budget);
    EXPECT_EQ(found ? std::pair(found->row, found->rounds) : Found(), expected);
  });
  return expected ? expected->second : 0;
}

TEST(Rounds, AreThoseOfWholeStepsUnderEveryRule) {
  int captures = 0;
  for (int seed = 0; seed < 150 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(22, seed);
    const int cats = 1 + seed % 3;
    const Arena arena =
        random_arena(random, std::array{10, 24, 90}[random.below(cats < 3 ? 3 : 2)]);
    if (expect_as_by_whole_steps(arena, cats) > 1) ++captures;
  }
  EXPECT_GT(captures, 10);
}

TEST(Rounds, OfLongCapturesOnLongRowsAreThoseOfWholeSteps) {
  EXPECT_EQ(expect_as_by_whole_steps({.board = Grid({15, 19})}, 2), 16);
  EXPECT_GT(expect_as_by_whole_steps({.board = Grid({1, 600}), .mouse_pass = false}, 1), 290);
  // Its moves have too many offsets to shift by, and some of them lead only one way.
  Random random(23);
  std::vector<Edge> edges;
  for (int vertex = 1; vertex < 270; ++vertex) {
    const int parent = random.below(vertex);
    edges.insert(edges.end(), {{parent, vertex}, {vertex, parent}});
    if (vertex % 40 == 0) edges.push_back({vertex, 0});
  }
  const Arena tangle{.board = Graph(270, edges, Graph::Edges::one_way), .directed = true};
  EXPECT_GT(expect_as_by_whole_steps(tangle, 2), 3);
}

}  // namespace
}  // namespace catmouse::pursuit
