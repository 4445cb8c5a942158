#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace catmouse {

struct Edge {
  int from = 0;
  int to = 0;

  friend constexpr bool operator==(const Edge&, const Edge&) = default;
};

/// Vertices numbered from 0, and where each one's edges lead. Repeats go, and loops are kept.
///
/// The constructors throw InputError for an edge to a vertex that is not there, or past a limit.
class Graph {
 public:
  static constexpr int max_vertices = 65'535;
  /// An edge that goes both ways counts once.
  static constexpr int max_edges = 16'000'000;

  enum class Edges : std::uint8_t { two_way, one_way };

  /// A graph with no vertices.
  Graph() = default;
  /// From adjacency lists, in which a two-way edge is listed at both its ends.
  explicit Graph(const std::vector<std::vector<int>>& lists);
  Graph(int vertices, std::span<const Edge> edges, Edges kind = Edges::two_way);

  int vertex_count() const { return static_cast<int>(ends_.size()); }
  /// Where a vertex's edges lead, in rising order. With a loop it is its own neighbour.
  std::span<const int> neighbours(int vertex) const {
    const int* const all = neighbours_.data();
    return {all + (vertex == 0 ? 0 : ends_[vertex - 1]), all + ends_[vertex]};
  }
  /// The first edge with none back, if there is one.
  std::optional<Edge> one_way_edge() const { return one_way_edge_; }

  friend bool operator==(const Graph&, const Graph&) = default;

 private:
  void tidy();

  /// The lists one after another, and where each ends.
  std::vector<int> neighbours_;
  std::vector<std::uint32_t> ends_;
  std::optional<Edge> one_way_edge_;
};

}  // namespace catmouse
