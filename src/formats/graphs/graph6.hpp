#pragma once

/// nauty's three ways to write a graph on a line: graph6, sparse6 (after ':') and digraph6 (after
/// '&'). Each character holds six bits.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "formats/graphs/written_graph.hpp"

namespace catmouse::formats {

/// The line without a header such as ">>graph6<<".
std::string_view without_graph6_header(std::string_view line);

/// Whether the line has only the characters of these forms.
bool resembles_graph6(std::string_view line);

/// Whether it also has the length that its count of vertices calls for.
bool is_graph6(std::string_view line);

/// Throws InputError, with no place, for a line that is not valid.
WrittenGraph parse_graph6(std::string_view line, ReadingMemory memory = {});

/// A graph6 line with few vertices, decoded with no allocation. Generators write these by the
/// million, and most take less time to solve than a WrittenGraph does to make.
class SmallGraph {
 public:
  static constexpr int max_vertices = 16;

  /// How many bytes the valid small graph at the start of the text takes with its '\n', or 0.
  static std::size_t length_at(std::string_view text);

  /// The line must be one that length_at() accepts, less its '\n'.
  explicit SmallGraph(std::string_view line);

  /// Bit `j` of row `i` says that `i` and `j` are joined.
  std::span<const std::uint64_t> rows() const { return {rows_.data(), vertices_}; }

 private:
  std::size_t vertices_;
  std::array<std::uint64_t, max_vertices> rows_;
};

}  // namespace catmouse::formats
