#include "formats/graphs/graph6_writer.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace catmouse::formats {

std::string to_graph6(const Graph& graph, Graph::Edges kind) {
  constexpr int bits_a_letter = 6;
  constexpr int most_in_one_letter = 62;
  const int vertices = graph.vertex_count();
  const auto joins = [&](int from, int to) {
    return std::ranges::binary_search(graph.neighbours(from), to);
  };
  const bool directed = kind == Graph::Edges::one_way;
  bool sparse = false;
  for (int vertex = 0; vertex < vertices && !directed; ++vertex) sparse |= joins(vertex, vertex);
  std::string line = directed ? "&" : sparse ? ":" : "";
  std::uint64_t bits = 0;
  const auto add = [&](int number, int width) {
    while (--width >= 0) {
      const int place = bits_a_letter - 1 - static_cast<int>(bits++ % bits_a_letter);
      if (place == bits_a_letter - 1) line += '?';
      line.back() = static_cast<char>(line.back() + ((number >> width & 1) << place));
    }
  };

  const bool is_long = vertices > most_in_one_letter;
  if (is_long) line += '~';
  add(vertices, (is_long ? 3 : 1) * bits_a_letter);
  if (sparse) {
    // Each item is a bit that steps to the next vertex, and a vertex to join or to skip to.
    const int width = static_cast<int>(std::bit_width(vertices - 1U));
    for (int from = 0; from < vertices; ++from) {
      if (from > 0) add(from, 1 + width);
      for (const int to : graph.neighbours(from)) {
        if (to <= from) add(to, 1 + width);
      }
    }
    // From the last vertex, this steps past the end.
    while (bits % bits_a_letter != 0) add(1, 1);
  }
  for (int from = 0; from < vertices && !sparse; ++from) {
    for (int to = 0; to < (directed ? vertices : from); ++to) add(joins(from, to) ? 1 : 0, 1);
  }
  return line + '\n';
}

}  // namespace catmouse::formats
