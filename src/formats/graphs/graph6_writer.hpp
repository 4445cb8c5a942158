#pragma once

#include <string>

#include "catmouse/graph.hpp"

namespace catmouse::formats {

/// A line with its newline: digraph6 for one-way edges, sparse6 to hold a loop, or else graph6.
std::string to_graph6(const Graph& graph, Graph::Edges kind);

}  // namespace catmouse::formats
