// Each way to tell a number with no table, against the table.

#include "pursuit/shortcuts.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "core/vector_target.hpp"
#include "pursuit/part.hpp"
#include "pursuit/random_games.hpp"
#include "pursuit/rules.hpp"
#include "pursuit/small/quick.hpp"
#include "pursuit/small_graphs.hpp"
#include "pursuit/tiny_graph.hpp"

namespace catmouse::pursuit {
namespace {

const Limits one_thread{.threads = 1};

/// The cats have to guard every part at once: not even the sum over parts is taken on trust.
int number_by_table(const Arena& arena, const std::vector<int>& places) {
  Budget budget(one_thread);
  Part part(arena, places, budget);
  int cats = 1;
  while (!part.can_catch_by_table(cats)) ++cats;
  return cats;
}

int number_by_table(const Arena& arena) { return number_by_table(arena, places_of(arena.board)); }

/// With stray bits wherever they are allowed.
TinyGraph tiny(std::span<const Word> rows) {
  TinyGraph graph{.vertices = static_cast<int>(rows.size())};
  graph.rows.fill(0xffff);
  std::ranges::transform(rows, graph.rows.begin(),
                         [&](Word row) { return row | ~Word{0} << rows.size(); });
  return graph;
}

int tiny_number(std::span<const Word> rows) {
  const TinyGraph graph = tiny(rows);
  return QuickSolver({}, {}, one_thread).answer(graph, cores_of({&graph, 1}).front()).value().cats;
}

/// The graph on some of the vertices.
Arena arena_on(std::span<const Word> rows, Word among) {
  std::vector<int> kept;
  for_each_bit(among, [&](int vertex) { kept.push_back(vertex); });
  return {.board = graph_where(static_cast<int>(kept.size()), [&](int lower, int higher) {
            return (rows[kept[lower]] & bit_of(kept[higher])) != 0;
          })};
}

template <typename Visit>
void for_each_graph_up_to_eight(const std::string& options, Visit visit) {
  for (int vertices = 1; vertices <= 8; ++vertices) {
    for_each_graph(generated(options + " " + std::to_string(vertices)), visit);
  }
}

TEST(Shortcuts, SettleEveryGraphUpToEightVerticesAsTheTableDoes) {
  int graphs = 0;
  for_each_graph_up_to_eight("", [&](auto rows) {
    const int cats = number_by_table({.board = graph_of(rows)});
    ASSERT_EQ(SmallGraph(rows).number(), cats) << graphs;
    ASSERT_EQ(tiny_number(rows), cats) << graphs;
    ++graphs;
  });
  EXPECT_EQ(graphs, 1 + 2 + 4 + 11 + 34 + 156 + 1'044 + 12'346);
}

TEST(Shortcuts, EachHoldsAloneOnEveryConnectedGraphUpToEightVertices) {
  for_each_graph_up_to_eight("-c", [&](auto rows) {
    const Arena arena{.board = graph_of(rows)};
    const int cats = number_by_table(arena);
    const SmallGraph graph(rows);
    const Word core = graph.without_corners(graph.vertices());
    ASSERT_EQ(number_by_table(arena_on(rows, core)), cats);
    ASSERT_EQ(std::has_single_bit(core), cats == 1);
    Budget budget(one_thread);
    const std::vector<int> places = places_of(arena.board);
    const auto pair = Part(arena, places, budget).capture_by_table(2);
    ASSERT_EQ(graph.has_dominating_pair(graph.vertices()), pair && pair->rounds <= 1);
    ASSERT_TRUE(pair || !graph.has_guard_post(graph.vertices()));
  });
}

/// No graph that small needs three cats, so only larger ones can show a shortcut that says two
/// too readily.
TEST(Shortcuts, LeaveGraphsThatNeedThreeCatsToTheTable) {
  int needing_three = 0;
  for (const char* const family : {"-c -d3 -D3 10", "-c -d3 -D3 14", "-c -tf -d2 12"}) {
    for_each_graph(generated(family), [&](auto rows) {
      const int cats = number_by_table({.board = graph_of(rows)});
      ASSERT_EQ(SmallGraph(rows).number().value_or(cats), cats);
      if (rows.size() <= max_tiny_vertices) {
        ASSERT_EQ(tiny_number(rows), cats);
      }
      ASSERT_EQ(number(rows), cats);
      if (cats == 3) ++needing_three;
    });
  }
  EXPECT_GT(needing_three, 10);
}

std::vector<Word> rows_of(const Graph& graph) {
  std::vector<Word> rows(graph.vertex_count());
  for (int from = 0; from < graph.vertex_count(); ++from) {
    for (const int to : graph.neighbours(from)) rows[from] |= bit_of(to);
  }
  return rows;
}

/// Which of two twins is left depends on the order of removal, but the size of the core does not.
TEST(Shortcuts, AreTheSameInVectorsOnEveryProcessor) {
  std::vector<std::vector<Word>> all_rows;
  std::vector<TinyGraph> graphs;
  for (int seed = 0; seed < 3'001; ++seed) {
    Random random(16, seed);
    const int vertices = random.between(1, max_tiny_vertices);
    all_rows.push_back(rows_of(random_graph(random, vertices, random.fraction())));
    graphs.push_back(tiny(all_rows.back()));
  }
  for (const VectorTarget target : supported_targets()) {
    use_target(target);
    const std::vector<Core> cores = cores_of(graphs);
    for (std::size_t index = 0; index < graphs.size(); ++index) {
      const SmallGraph graph(all_rows[index]);
      const Word core = cores[index].vertices;
      ASSERT_EQ(std::popcount(core), std::popcount(graph.without_corners(graph.vertices())));
      ASSERT_EQ(graph.without_corners(core), core);
      ASSERT_EQ(cores[index].has_dominating_pair, graph.has_dominating_pair(core));
    }
  }
  use_target(supported_targets().front());
}

TEST(Shortcuts, HoldOnGraphsTooLargeForAVector) {
  int settled = 0;
  for (int seed = 0; seed < 300; ++seed) {
    Random random(17, seed);
    const int vertices = random.between(max_tiny_vertices + 1, word_bits);
    const Graph graph = random_graph(random, vertices, 0.5 + random.fraction() / 2);
    const std::vector<Word> rows = rows_of(graph);
    if (SmallGraph(rows).number()) ++settled;
    ASSERT_EQ(number(rows), number_by_table({.board = graph})) << seed;
  }
  EXPECT_GT(settled, 100);
}

TEST(Shortcuts, AreNotTakenUnderOtherRules) {
  const Graph triangle = cycle_with_chords(3);
  const Graph one_way(3, std::vector<Edge>{{0, 1}, {1, 2}, {2, 0}}, Graph::Edges::one_way);
  const Graph path = graph_where(4, [](int lower, int higher) { return higher == lower + 1; });
  const Shape eastward = Shape::leaps({{0, 1}, {1, 1}, {-1, 1}});
  for (const Arena& arena :
       {Arena{.board = one_way, .directed = true}, Arena{.board = triangle, .lazy = true},
        Arena{.board = path, .cat_pass = false}, Arena{.board = path, .mouse_pass = false},
        Arena{.board = Grid({3, 3}), .mouse_moves = Shape::king()},
        Arena{.board = Grid({3, 3}), .cat_moves = eastward, .mouse_moves = eastward}}) {
    EXPECT_FALSE(has_classic_rules(arena));
    EXPECT_EQ(number(arena), number_by_table(arena));
  }
}

}  // namespace
}  // namespace catmouse::pursuit
