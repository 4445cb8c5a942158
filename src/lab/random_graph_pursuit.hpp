#pragma once

#include <cstdint>

#include "catmouse/pursuit.hpp"

namespace catmouse::lab {

/// A random pursuit with the vertices, rules and numbers of pieces of one on a graph, and about as
/// many edges. It is connected, and each piece has a vertex of its own. Throws InputError if the
/// pieces do not fit.
pursuit::Game random_graph_pursuit(pursuit::Game like, std::uint64_t seed);

}  // namespace catmouse::lab
