#pragma once

/// Boards for the tests and the benchmark of the bounds.

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "pursuit/boards.hpp"

namespace catmouse::pursuit {

inline Graph shuffled(const Graph& graph, Random& random) {
  std::vector<int> names(graph.vertex_count());
  std::iota(names.begin(), names.end(), 0);
  for (int last = 1; last < std::ssize(names); ++last) {
    std::swap(names[last], names[random.below(last + 1)]);
  }
  std::vector<Edge> edges;
  for (int from = 0; from < graph.vertex_count(); ++from) {
    for (const int to : graph.neighbours(from)) edges.push_back({names[from], names[to]});
  }
  return {graph.vertex_count(), edges};
}

inline Graph random_tree(Random& random, int vertices, int reach) {
  std::vector<Edge> edges;
  for (int vertex = 1; vertex < vertices; ++vertex) {
    edges.push_back({vertex, random.between(std::max(0, vertex - reach), vertex - 1)});
  }
  return {vertices, edges};
}

/// Points and then lines. The order must be prime.
inline Graph projective_plane(int order) {
  std::vector<std::array<int, 3>> points{{0, 0, 1}};
  for (int first = 0; first < order; ++first) {
    points.push_back({0, 1, first});
    for (int second = 0; second < order; ++second) points.push_back({1, first, second});
  }
  const int count = static_cast<int>(points.size());
  return graph_where(2 * count, [&](int point, int line) {
    if (point >= count || line < count) return false;
    return std::inner_product(points[point].begin(), points[point].end(),
                              points[line - count].begin(), 0) %
               order ==
           0;
  });
}

/// A grid of rooms, whose walls each have one door.
inline Grid rooms(int side) {
  Grid grid({side, side});
  for (int place = 0; place < side * side; ++place) {
    const Cell cell = grid.size().cell_at(place);
    grid.set_wall(
        cell, (cell.row % 6 == 5 && cell.col % 6 != 2) || (cell.col % 6 == 5 && cell.row % 6 != 2));
  }
  return grid;
}

}  // namespace catmouse::pursuit
