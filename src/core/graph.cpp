#include "catmouse/graph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "catmouse/errors.hpp"
#include "core/text.hpp"

namespace catmouse {
namespace {

void require_vertex_count(std::int64_t vertices) {
  if (vertices >= 0 && vertices <= Graph::max_vertices) return;
  throw InputError(fmt::format("a graph may have up to {} vertices, not {}",
                               grouped(Graph::max_vertices), vertices));
}

void require_ends(Edge edge, int vertices) {
  for (const int end : {edge.from, edge.to}) {
    if (end >= 0 && end < vertices) continue;
    throw InputError(
        fmt::format("an edge joins {} to {}, but there is no vertex {} in a graph of {}", edge.from,
                    edge.to, end, counted(vertices, "vertex", "vertices")));
  }
}

/// Throws InputError for too many edges. Returns the first that has none back.
std::optional<Edge> check_edges(const Graph& graph) {
  std::optional<Edge> one_way;
  std::uint64_t edges = 0;
  for (int from = 0; from < graph.vertex_count(); ++from) {
    for (const int to : graph.neighbours(from)) {
      const bool two_way = std::ranges::binary_search(graph.neighbours(to), from);
      if (!two_way && !one_way) one_way = {from, to};
      if (!two_way || from <= to) ++edges;
    }
  }
  if (edges <= Graph::max_edges) return one_way;
  throw InputError(fmt::format("a graph may have up to {} edges, not {}", grouped(Graph::max_edges),
                               grouped(edges)));
}

}  // namespace

Graph::Graph(const std::vector<std::vector<int>>& lists) {
  require_vertex_count(static_cast<std::int64_t>(lists.size()));
  const int vertices = static_cast<int>(lists.size());
  for (int from = 0; from < vertices; ++from) {
    for (const int to : lists[from]) require_ends({from, to}, vertices);
    neighbours_.insert(neighbours_.end(), lists[from].begin(), lists[from].end());
    ends_.push_back(neighbours_.size());
  }
  tidy();
  one_way_edge_ = check_edges(*this);
}

Graph::Graph(int vertices, std::span<const Edge> edges, Edges kind) {
  require_vertex_count(vertices);
  ends_.resize(vertices);
  for (const Edge edge : edges) {
    require_ends(edge, vertices);
    ++ends_[edge.from];
    if (kind == Edges::two_way) ++ends_[edge.to];
  }
  // Each list's end starts at its beginning, and moves on as the list fills.
  std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), std::uint32_t{0});
  neighbours_.resize(edges.size() * (kind == Edges::two_way ? 2 : 1));
  for (const Edge edge : edges) {
    neighbours_[ends_[edge.from]++] = edge.to;
    if (kind == Edges::two_way) neighbours_[ends_[edge.to]++] = edge.from;
  }
  tidy();
  // The check takes as long as all the rest, and cannot fail on so few edges that go both ways.
  if (kind == Edges::one_way || edges.size() > max_edges) one_way_edge_ = check_edges(*this);
}

/// Sorts the lists, and drops repeats.
void Graph::tidy() {
  std::uint32_t read = 0;
  std::uint32_t kept = 0;
  for (int from = 0; from < vertex_count(); ++from) {
    std::sort(neighbours_.begin() + read, neighbours_.begin() + ends_[from]);
    for (int last = -1; read < ends_[from]; ++read) {
      const int to = neighbours_[read];
      if (to != last) neighbours_[kept++] = last = to;
    }
    ends_[from] = kept;
  }
  neighbours_.resize(kept);
}

}  // namespace catmouse
