#include "formats/graphs/graph6_writer.hpp"

#include <algorithm>
#include <bit>

namespace catmouse::formats {
namespace {

constexpr int bits_a_letter = 6;

/// Adds numbers to a line, highest bit first, and six bits to a letter.
struct BitWriter {
  std::string line;
  /// The bits that the last letter still has room for.
  int room = 0;

  void add(int number, int width) {
    while (--width >= 0) {
      if (room == 0) line += '?';
      room = (room + bits_a_letter - 1) % bits_a_letter;
      line.back() = static_cast<char>(line.back() + ((number >> width & 1) << room));
    }
  }
};

bool joins(const Graph& graph, int from, int to) {
  return std::ranges::binary_search(graph.neighbours(from), to);
}

/// Each item is a bit that would step to the next vertex, and a vertex to skip to or to join.
void write_sparse(const Graph& graph, BitWriter& bits) {
  const int width = 1 + static_cast<int>(std::bit_width(graph.vertex_count() - 1U));
  for (int from = 0; from < graph.vertex_count(); ++from) {
    if (from > 0) bits.add(from, width);
    for (const int to : graph.neighbours(from)) {
      if (to <= from) bits.add(to, width);
    }
  }
  // From the last vertex, this steps past the end.
  while (bits.room > 0) bits.add(1, 1);
}

}  // namespace

std::string to_graph6(const Graph& graph, Graph::Edges kind) {
  constexpr int most_in_one_letter = 62;
  const int vertices = graph.vertex_count();
  const bool directed = kind == Graph::Edges::one_way;
  bool sparse = false;
  for (int vertex = 0; vertex < vertices && !directed; ++vertex)
    sparse = sparse || joins(graph, vertex, vertex);
  BitWriter bits{directed ? "&" : sparse ? ":" : ""};
  const bool is_long = vertices > most_in_one_letter;
  if (is_long) bits.line += '~';
  bits.add(vertices, (is_long ? 3 : 1) * bits_a_letter);
  if (sparse) write_sparse(graph, bits);
  for (int from = 0; from < vertices && !sparse; ++from) {
    for (int to = 0; to < (directed ? vertices : from); ++to)
      bits.add(int{joins(graph, from, to)}, 1);
  }
  return bits.line + '\n';
}

}  // namespace catmouse::formats
