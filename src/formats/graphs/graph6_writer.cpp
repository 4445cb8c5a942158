#include "formats/graphs/graph6_writer.hpp"

#include <algorithm>
#include <cstdint>

namespace catmouse::formats {

std::string to_graph6(const Graph& graph, Graph::Edges kind) {
  constexpr int bits_a_letter = 6;
  constexpr int most_in_one_letter = 62;
  const bool directed = kind == Graph::Edges::one_way;
  const int vertices = graph.vertex_count();
  std::string line = directed ? "&" : "";
  std::uint64_t bits = 0;
  const auto add_bit = [&](bool bit) {
    const int place = static_cast<int>(bits++ % bits_a_letter);
    if (place == 0) line += '?';
    if (bit) line.back() = static_cast<char>(line.back() + (1 << (bits_a_letter - 1 - place)));
  };

  const bool is_long = vertices > most_in_one_letter;
  if (is_long) line += '~';
  for (int bit = (is_long ? 3 : 1) * bits_a_letter - 1; bit >= 0; --bit) {
    add_bit((vertices >> bit & 1) != 0);
  }
  for (int from = 0; from < vertices; ++from) {
    for (int to = 0; to < (directed ? vertices : from); ++to) {
      add_bit(std::ranges::binary_search(graph.neighbours(from), to));
    }
  }
  return line + '\n';
}

}  // namespace catmouse::formats
