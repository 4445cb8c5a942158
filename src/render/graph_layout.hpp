#pragma once

#include <vector>

#include "catmouse/graph.hpp"
#include "catmouse/grid.hpp"

namespace catmouse::render {

/// A cell for each vertex of a graph, with no two the same, on a board just large enough.
struct GraphLayout {
  Size size;
  std::vector<Cell> cells;
};

/// Puts vertices about as far apart as their shortest paths are long. Its time is cubic in them.
GraphLayout lay_out(const Graph& graph);

}  // namespace catmouse::render
