#pragma once

/// nauty's three ways to write a graph on a line: graph6, sparse6 (after ':') and digraph6 (after
/// '&'). Each character holds six bits.

#include <cstddef>
#include <string_view>
#include <vector>

#include "formats/graphs/written_graph.hpp"
#include "pursuit/tiny_graph.hpp"

namespace catmouse::formats {

/// The line without a header such as ">>graph6<<".
std::string_view without_graph6_header(std::string_view line);

/// Whether the line has only the characters of these forms.
bool resembles_graph6(std::string_view line);

/// Whether it also has the length that its count of vertices calls for.
bool is_graph6(std::string_view line);

/// Throws InputError, with no place, for a line that is not valid.
WrittenGraph parse_graph6(std::string_view line, ReadingMemory memory = {});

// Generators write tiny graphs by the million, and most take less time to solve than a WrittenGraph
// does to make.

/// The lines at the start of the text, with their ends, that are valid graph6 for tiny graphs.
std::string_view leading_tiny_graphs(std::string_view text);

/// Decodes such lines.
std::vector<pursuit::TinyGraph> parse_tiny_graphs(std::string_view lines);

/// The length of the line of a graph with that many vertices, without its end.
constexpr std::size_t tiny_line_length(int vertices) {
  return 1 + (vertices * (vertices - 1) / 2 + 5) / 6;
}

}  // namespace catmouse::formats
