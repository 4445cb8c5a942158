#pragma once

#include <string>

#include "catmouse/graph.hpp"

namespace catmouse::formats {

/// A line of graph6, or for one-way edges of digraph6, with its newline.
std::string to_graph6(const Graph& graph, Graph::Edges kind);

}  // namespace catmouse::formats
