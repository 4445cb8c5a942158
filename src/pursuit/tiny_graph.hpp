#pragma once

/// The two commonest shortcuts, for graphs whose rows all fit in one vector. A search of every
/// graph of a size spends its time here, so each step treats all the vertices at once, with no
/// branch.

#include <span>

#include "core/bit_kernels.hpp"

namespace catmouse::pursuit {

inline constexpr int max_tiny_vertices = 16;

/// What is left of a graph when no corner is.
struct Core {
  Word vertices = 0;
  /// Whether two of them are known to be, or be next to, all of them.
  bool has_dominating_pair = false;
};

/// The rows are as for a SmallGraph, and from 1 to max_tiny_vertices.
Core tiny_core(std::span<const Word> rows);

}  // namespace catmouse::pursuit
