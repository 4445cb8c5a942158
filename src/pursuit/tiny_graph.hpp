#pragma once

/// The two commonest shortcuts, for graphs of up to 16 vertices. A search of every graph of a size
/// spends its time here, so each step treats a vector of graphs at once, with no branch.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace catmouse::pursuit {

inline constexpr int max_tiny_vertices = 16;

/// An undirected graph with at least one vertex.
struct TinyGraph {
  using Rows = std::array<std::uint16_t, max_tiny_vertices>;

  /// Bit `j` of row `i` joins `i` and `j`. Bits and rows beyond the vertices mean nothing.
  Rows rows{};
  int vertices = 0;
};

/// What is left of a graph when no corner is.
struct Core {
  std::uint16_t vertices = 0;
  /// Whether two of them are, or are next to, all of them.
  bool has_dominating_pair = false;
};

std::vector<Core> cores_of(std::span<const TinyGraph> graphs);

}  // namespace catmouse::pursuit
