#include "formats/graphs/written_graph.hpp"

#include <fmt/format.h>

#include "catmouse/errors.hpp"
#include "core/text.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {

void WrittenGraph::add(Edge edge, ReadingMemory memory) {
  // A two-way edge may be written at both its ends.
  if (edges.size() == 2 * std::size_t{Graph::max_edges}) {
    throw InputError(fmt::format("a graph may have up to {} edges", grouped(Graph::max_edges)));
  }
  // The list as it grows, and the Graph made from it, may have half of the memory.
  memory.require(4 * sizeof edge * std::uint64_t{edges.size()});
  edges.push_back(edge);
}

void require_room_for_vertices(std::uint64_t count) {
  if (count <= Graph::max_vertices) return;
  throw InputError(fmt::format("a graph may have up to {} vertices", grouped(Graph::max_vertices)));
}

FileForm file_form_named(std::string_view word) {
  if (is_word(word, "edges")) return FileForm::edges;
  if (is_any_word(word, "graph6 sparse6 digraph6")) return FileForm::graph6;
  if (is_any_word(word, "grid json leetcode")) return FileForm::boards;
  throw InputError(fmt::format(
      "a form is graph6, sparse6, digraph6, edges, grid, json or leetcode, not {}", shown(word)));
}

}  // namespace catmouse::formats
