#include "formats/graphs/graph6_writer.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "core/random.hpp"
#include "formats/graphs/graph6.hpp"

namespace catmouse::formats {
namespace {

TEST(Graph6Writer, WhatIsWrittenIsReadBackAtEverySize) {
  Random random(1);
  for (int vertices = 1; vertices < 70; ++vertices) {
    for (const auto kind : {Graph::Edges::two_way, Graph::Edges::one_way}) {
      std::vector<Edge> edges(random.below(3 * vertices));
      for (Edge& edge : edges) edge = {random.below(vertices), random.below(vertices)};
      const Graph graph(vertices, edges, kind);
      const std::string line = to_graph6(graph, kind);
      const WrittenGraph read = parse_graph6(line.substr(0, line.find('\n')));
      EXPECT_EQ(read.kind, kind);
      EXPECT_EQ(Graph(read.vertices, read.edges, kind), graph) << line;
    }
  }
}

TEST(Graph6Writer, TakesSparse6OnlyForALoop) {
  EXPECT_EQ(to_graph6(Graph({{1}, {0, 2}, {1}}), Graph::Edges::two_way), "Bg\n");
  EXPECT_TRUE(to_graph6(Graph({{0, 1}, {0}}), Graph::Edges::two_way).starts_with(":A"));
}

}  // namespace
}  // namespace catmouse::formats
