#pragma once

/// nauty's three ways to write a graph on a line: graph6, sparse6 (after ':') and digraph6 (after
/// '&'). Each character holds six bits.

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "formats/graphs/written_graph.hpp"
#include "pursuit/small/board.hpp"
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

// Generators write small graphs by the million, and most take less time to solve than a
// WrittenGraph does to make.

/// The lines at the start of the text, with their ends, that are valid for graphs of 1 to 64
/// vertices. They are `most` bytes at most, and far fewer where each is more work than a tiny one.
std::string_view leading_small_graphs(std::string_view text, std::size_t most);

/// One of those lines.
struct SmallLine {
  /// Without its end.
  std::string_view text;
  /// Whether it is an undirected graph of up to 16 vertices.
  bool is_tiny = false;

  bool is_digraph6() const { return text.front() == '&'; }
};

struct SmallLines {
  std::vector<SmallLine> lines;
  /// The graphs of those that are tiny.
  std::vector<pursuit::TinyGraph> tiny_graphs;
};

/// For what leading_small_graphs() gave.
SmallLines split_small_graphs(std::string_view lines);

/// Room to decode one such line at a time.
class SmallRows {
 public:
  /// The board lasts until the next call.
  pursuit::SmallBoard parse(const SmallLine& line);

 private:
  std::array<Word, word_bits> targets_{};
  std::array<Word, word_bits> sources_{};
};

}  // namespace catmouse::formats
