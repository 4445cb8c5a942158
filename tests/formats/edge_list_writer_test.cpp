#include "formats/graphs/edge_list_writer.hpp"

#include <gtest/gtest.h>

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "formats/boards/board_reader.hpp"

namespace catmouse::formats {
namespace {

using Names = std::vector<std::string>;

NamedPursuit named_graph(Names names, const std::vector<Edge>& edges, bool directed = false) {
  NamedPursuit named{.names = std::move(names)};
  named.game.arena.directed = directed;
  named.game.arena.board = Graph(static_cast<int>(named.names.size()), edges,
                                 directed ? Graph::Edges::one_way : Graph::Edges::two_way);
  return named;
}

/// Each vertex by name, with each of its neighbours.
std::set<Names> described(const NamedPursuit& named) {
  const auto& graph = std::get<Graph>(named.game.arena.board);
  std::set<Names> facts;
  for (int from = 0; from < graph.vertex_count(); ++from) {
    facts.insert(Names{named.names[from]});
    for (const int to : graph.neighbours(from))
      facts.insert(Names{named.names[from], named.names[to]});
  }
  return facts;
}

TEST(EdgeListWriter, WhatIsWrittenIsReadBackWithItsNames) {
  const Names awkward{"source", "target",  "a b",   "a,b",  "\"a\"", "it's", "#1",   "% 2",
                      "// 3",   "lazy: 1", "(0, 1", "=1+1", "-1",    "é",    " pad", "7"};
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    Names names = awkward;
    const int count = 1 + random.below(static_cast<int>(names.size()));
    for (int at = 0; at < count; ++at) std::swap(names[at], names[random.below(16)]);
    names.resize(count);
    std::vector<Edge> edges(random.below(2 * count));
    for (Edge& edge : edges) edge = {random.below(count), random.below(count)};
    const bool directed = round % 2 == 1;
    const NamedPursuit named = named_graph(names, edges, directed);

    const std::string text = to_edge_list(named);
    const WrittenGraph read = BoardReader(bytes_of(text)).next().value().graph.value();
    EXPECT_EQ(read.is_called_directed, directed);
    EXPECT_EQ(described(named_graph(read.names, read.edges, directed)), described(named)) << text;
  }
}

TEST(EdgeListWriter, WritesEachEdgeOnceAndNoFormula) {
  EXPECT_EQ(to_edge_list(named_graph({"a", "b", "c", "=d", "e"}, {{0, 1}, {0, 3}, {2, 3}})),
            "source,target\na,b\na,'=d'\nc,'=d'\ne\n");
}

TEST(EdgeListWriter, RefusesNamesThatWouldNotComeBack) {
  for (const std::string name : {"", "two\nlines", "2.0", "=a,=b"}) {
    EXPECT_THROW(to_edge_list(named_graph({"2", name}, {{0, 1}})), InputError) << name;
  }
}

}  // namespace
}  // namespace catmouse::formats
