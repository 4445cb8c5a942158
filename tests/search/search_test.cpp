#include <algorithm>
#include <vector>

#include "search/a_star.hpp"
#include "search/breadth_first.hpp"
#include "search/iterative_deepening.hpp"
#include "support/property.hpp"

namespace catmouse::search {
namespace {

using testing::draw;

/// A directed graph, which unlike a hunt may have cycles. It starts at vertex 0.
struct Graph {
  using State = int;

  struct Vertex {
    std::vector<int> edges;
    Status status = Status::open;
    int penalty = 0;
  };

  struct Cursor {
    bool next(int& child) {
      if (given == edges->size()) return false;
      child = (*edges)[given++];
      return true;
    }
    const std::vector<int>* edges;
    std::size_t given = 0;
  };

  static int start() { return 0; }
  Status status(int vertex) const { return vertices[vertex].status; }
  int penalty(int vertex) const { return vertices[vertex].penalty; }
  Cursor successors(int vertex) const { return {&vertices[vertex].edges}; }

  std::vector<Vertex> vertices;
};

struct NumberedGraph : Graph {
  static std::size_t number_of(int vertex) { return vertex; }
};

Graph draw_graph() {
  Graph graph{std::vector<Graph::Vertex>(draw(2, 25))};
  const int last = static_cast<int>(graph.vertices.size()) - 1;
  for (int vertex = 1; vertex <= last; ++vertex) {
    const int kind = draw(0, 7);
    graph.vertices[vertex].status = kind < 3 ? static_cast<Status>(kind) : Status::open;
    graph.vertices[vertex].penalty = graph.penalty(vertex - 1) + (draw(0, 7) == 0 ? 1 : 0);
  }
  for (int edge = 0; edge < 4 * last; ++edge) {
    const int from = draw(0, last);
    const int to = draw(0, last);
    if (graph.penalty(from) <= graph.penalty(to)) graph.vertices[from].edges.push_back(to);
  }
  return graph;
}

/// From each vertex, the penalty of the best goal and the steps to it, by relaxing every edge.
std::vector<std::optional<Cost>> best_costs(const Graph& graph) {
  std::vector<std::optional<Cost>> costs(graph.vertices.size());
  for (std::size_t round = 0; round <= costs.size(); ++round) {
    for (int from = 0; from < std::ssize(costs); ++from) {
      if (graph.status(from) == Status::goal) costs[from] = Cost{graph.penalty(from), 0};
      if (graph.status(from) != Status::open) continue;
      for (const int to : graph.vertices[from].edges) {
        if (!costs[to]) continue;
        const Cost cost = *costs[to] + Cost{0, 1};
        costs[from] = std::min(costs[from].value_or(cost), cost);
      }
    }
  }
  return costs;
}

/// Runs a search, checks that its path is a real one, and returns its cost.
template <typename Search>
std::optional<Cost> cost_found(const Graph& graph, Search search) {
  const Limits limits;
  Budget budget(limits);
  Run<int> run(budget);
  search(run);
  if (!run.best()) return std::nullopt;
  int at = 0;
  for (const int vertex : run.best()->states) {
    RC_ASSERT(graph.status(at) == Status::open);
    RC_ASSERT(std::ranges::count(graph.vertices[at].edges, vertex) > 0);
    at = vertex;
  }
  RC_ASSERT(graph.status(at) == Status::goal);
  RC_ASSERT(run.best()->cost == Cost(graph.penalty(at), run.best()->states.size()));
  return run.best()->cost;
}

RC_GTEST_PROP(Searches, FindTheCheapestPathOrProveThatThereIsNone, ()) {
  Graph graph = draw_graph();
  NumberedGraph numbered{graph};
  const std::optional<Cost> best = best_costs(graph).front();
  RC_ASSERT(cost_found(graph, [&](auto& run) { breadth_first(graph, run); }) == best);
  RC_ASSERT(cost_found(graph, [&](auto& run) { iterative_deepening(graph, run); }) == best);
  RC_ASSERT(cost_found(graph, [&](auto& run) { iterative_deepening(numbered, run); }) == best);
  const std::optional<Cost> any = cost_found(graph, [&](auto& run) { depth_first(graph, run); });
  RC_ASSERT(any.has_value() == best.has_value());
}

RC_GTEST_PROP(AStar, NeedsNoConsistentHeuristic, ()) {
  Graph graph = draw_graph();
  const std::vector<std::optional<Cost>> costs = best_costs(graph);
  std::vector<std::optional<Cost>> estimates(costs.size());
  for (int vertex = 0; vertex < std::ssize(costs); ++vertex) {
    if (!costs[vertex]) continue;
    estimates[vertex] = Cost{draw(0, costs[vertex]->penalty - graph.penalty(vertex)),
                             draw(0, costs[vertex]->steps)};
  }
  const auto heuristic = [&](int vertex) { return estimates[vertex]; };
  RC_ASSERT(cost_found(graph, [&](auto& run) { a_star(graph, heuristic, run); }) == costs.front());
}

TEST(AStar, OpensAStateAgainWhenItFindsAShorterWay) {
  // The high estimate of vertex 1 sends the search to vertex 4 the long way round first.
  Graph graph{{{{1, 2}}, {{4}}, {{3}}, {{4}}, {{5}}, {{6}}, {{}, Status::goal}}};
  const auto heuristic = [](int vertex) { return std::optional(Cost{0, vertex == 1 ? 3 : 0}); };
  const Limits limits;
  Budget budget(limits);
  search::Run<int> run(budget);
  a_star(graph, heuristic, run);
  EXPECT_EQ(run.best().value().states, (std::vector{1, 4, 5, 6}));
}

TEST(Counts, IncludeDuplicatesAndEveryPass) {
  Graph diamond{{{{1, 2}}, {{3}}, {{3}}, {{4}}, {{}, Status::dead_end}}};
  const auto counts = [&](auto search, bool tree) {
    const Limits limits;
    Budget budget(limits);
    search::Run<int> run(budget, tree);
    search(diamond, run);
    return std::pair<int, int>(run.counts().expanded, run.counts().generated);
  };
  EXPECT_EQ(counts(breadth_first<Graph>, false), std::pair(4, 5));
  EXPECT_EQ(counts(breadth_first<Graph>, true), std::pair(5, 6));
  EXPECT_EQ(counts(depth_first<Graph>, false), std::pair(4, 5));
  EXPECT_EQ(counts(iterative_deepening<Graph>, false), std::pair(1 + 3 + 4, 2 + 4 + 5));
}

TEST(DepthFirst, FollowsAPathTooLongForTheCallStack) {
  constexpr int length = 300'000;
  NumberedGraph chain{{std::vector<Graph::Vertex>(length + 1)}};
  for (int vertex = 0; vertex < length; ++vertex) chain.vertices[vertex].edges = {vertex + 1};
  chain.vertices.back().status = Status::goal;
  const Limits limits;
  Budget budget(limits);
  search::Run<int> run(budget);
  depth_first(chain, run);
  EXPECT_EQ(run.best().value().cost.steps, length);
}

}  // namespace
}  // namespace catmouse::search
