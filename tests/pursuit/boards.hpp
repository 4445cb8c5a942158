#pragma once

/// Boards for the pursuit's tests and benchmark.

#include <cstdint>
#include <vector>

#include "catmouse/pursuit.hpp"
#include "core/random.hpp"

namespace catmouse::pursuit {

/// The graph that joins each pair for which `joined(lower, higher)` holds.
template <typename Joined>
Graph graph_where(int vertices, Joined joined) {
  std::vector<Edge> edges;
  for (int higher = 0; higher < vertices; ++higher) {
    for (int lower = 0; lower < higher; ++lower) {
      if (joined(lower, higher)) edges.push_back({lower, higher});
    }
  }
  return {vertices, edges};
}

/// A cycle, and a chord from each vertex whose lengths go round the list.
inline Graph cycle_with_chords(int vertices, const std::vector<int>& chords = {}) {
  std::vector<Edge> edges;
  for (int from = 0; from < vertices; ++from) {
    edges.push_back({from, (from + 1) % vertices});
    if (chords.empty()) continue;
    edges.push_back({from, (from + vertices + chords[from % chords.size()]) % vertices});
  }
  return {vertices, edges};
}

/// Each vertex is two of five things, and is joined to those that share neither.
inline Graph petersen() {
  const std::vector<int> pairs{3, 5, 6, 9, 10, 12, 17, 18, 20, 24};
  return graph_where(10,
                     [&](int lower, int higher) { return (pairs[lower] & pairs[higher]) == 0; });
}

/// The smallest graph of degree 4 with no cycle shorter than 5.
inline Graph robertson() {
  return cycle_with_chords(19, {8, 4, 7, 4, 8, 5, 7, 4, 7, 8, 4, 5, 7, 8, 4, 8, 4, 8, 4});
}

inline Graph hypercube(int dimensions) {
  return graph_where(1 << dimensions, [](int lower, int higher) {
    const int difference = lower ^ higher;
    return (difference & (difference - 1)) == 0;
  });
}

inline Graph torus(int side) {
  std::vector<Edge> edges;
  for (int from = 0; from < side * side; ++from) {
    edges.push_back({from, from / side * side + (from + 1) % side});
    edges.push_back({from, (from + side) % (side * side)});
  }
  return {side * side, edges};
}

inline Graph random_graph(Random& random, int vertices, double density) {
  return graph_where(vertices, [&](int, int) { return random.fraction() < density; });
}

}  // namespace catmouse::pursuit
