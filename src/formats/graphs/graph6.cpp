#include "formats/graphs/graph6.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <string>

#include "catmouse/errors.hpp"
#include "core/text.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

constexpr unsigned bits_per_character = 6;
constexpr unsigned character_values = 1U << bits_per_character;

/// character_values or more for a character that the forms do not use.
constexpr unsigned value_of(char character) { return static_cast<unsigned char>(character - '?'); }

constexpr bool holds_bits(char character) { return value_of(character) < character_values; }

constexpr std::uint64_t pair_count(std::uint64_t vertices) { return vertices * (vertices - 1) / 2; }

constexpr std::uint64_t characters_for(std::uint64_t bits) {
  return (bits + bits_per_character - 1) / bits_per_character;
}

/// Gives the bits of some characters in order, the highest of each first.
class BitStream {
 public:
  explicit BitStream(std::string_view characters) : characters_(characters) {}

  std::uint64_t left() const {
    return std::uint64_t{characters_.size()} * bits_per_character - taken_;
  }

  std::uint64_t take(unsigned count) {
    std::uint64_t number = 0;
    for (; count > 0; --count, ++taken_) {
      const unsigned shift = bits_per_character - 1 - taken_ % bits_per_character;
      number = number * 2 + (value_of(characters_[taken_ / bits_per_character]) >> shift & 1U);
    }
    return number;
  }

 private:
  std::string_view characters_;
  std::uint64_t taken_ = 0;
};

/// A line, cut into its parts.
struct EncodedGraph {
  enum class Kind : std::uint8_t { dense, sparse, directed };

  Kind kind = Kind::dense;
  std::uint64_t vertices = 0;
  std::string_view body;

  std::string_view name() const {
    return std::array{"graph6", "sparse6", "digraph6"}[static_cast<std::size_t>(kind)];
  }

  std::uint64_t due_length() const {
    if (kind == Kind::sparse) return body.size();
    return characters_for(kind == Kind::dense ? pair_count(vertices) : vertices * vertices);
  }
};

std::string_view without_mark(std::string_view line) {
  return line.substr(line.starts_with(':') || line.starts_with('&') ? 1 : 0);
}

/// None if the line ends within its count of vertices.
std::optional<EncodedGraph> split_graph6(std::string_view line) {
  EncodedGraph graph{.body = without_mark(line)};
  if (line.starts_with(':')) graph.kind = EncodedGraph::Kind::sparse;
  if (line.starts_with('&')) graph.kind = EncodedGraph::Kind::directed;
  const unsigned tildes = graph.body.starts_with("~~") ? 2 : graph.body.starts_with('~') ? 1 : 0;
  const unsigned digits = std::max(1U, 3 * tildes);
  if (graph.body.size() < tildes + digits) return std::nullopt;
  graph.vertices = BitStream(graph.body.substr(tildes)).take(digits * bits_per_character);
  graph.body.remove_prefix(tildes + digits);
  return graph;
}

/// The whole adjacency matrix by rows, or for two-way edges its upper triangle by columns.
void add_matrix_edges(std::string_view body, WrittenGraph& graph, ReadingMemory memory) {
  const bool whole = graph.kind == Graph::Edges::one_way;
  int line = 0;
  std::int64_t place = 0;
  const auto length = [&] { return whole ? graph.vertices : line; };
  for (const char character : body) {
    // Most of a large graph's characters have no edge.
    const unsigned value = value_of(character);
    if (value == 0) place += bits_per_character;
    for (unsigned bit = character_values / 2; value != 0 && bit != 0; bit /= 2, ++place) {
      if ((value & bit) == 0) continue;
      for (; place >= length(); ++line) place -= length();
      const auto other = static_cast<int>(place);
      if (line < graph.vertices) graph.add(whole ? Edge{line, other} : Edge{other, line}, memory);
    }
  }
}

/// Pairs of a bit that steps to the next vertex, and a vertex: an earlier one to join, or a later
/// one to skip to.
void add_sparse_edges(std::string_view body, WrittenGraph& graph, ReadingMemory memory) {
  BitStream bits(body);
  const unsigned width = std::bit_width(static_cast<unsigned>(std::max(graph.vertices - 1, 0)));
  for (int current = 0; bits.left() > width;) {
    current += static_cast<int>(bits.take(1));
    const int other = static_cast<int>(bits.take(width));
    if (current >= graph.vertices) return;
    if (other <= current) graph.add({other, current}, memory);
    current = std::max(current, other);
  }
}

void require_graph6_characters(std::string_view line) {
  if (resembles_graph6(line)) return;
  if (line.starts_with(';')) throw InputError("incremental sparse6 is not read; use plain sparse6");
  const std::string_view body = without_mark(line);
  const auto stray = std::ranges::find_if_not(body, holds_bits) - body.begin();
  throw InputError(fmt::format("{} is not graph6, which has no character {}", shown(line),
                               shown(first_character(body.substr(stray)))));
}

using pursuit::max_tiny_vertices;
using TinyRows = pursuit::TinyGraph::Rows;
constexpr std::size_t longest_tiny_body = characters_for(pair_count(max_tiny_vertices));

/// The edges that each character stands for at each place in a line. As the triangle goes by
/// columns, they do not depend on the count of vertices.
constexpr auto tiny_edges = [] {
  std::array<std::array<TinyRows, character_values>, longest_tiny_body> table{};
  unsigned pair = 0;
  for (unsigned to = 1; to < max_tiny_vertices; ++to) {
    for (unsigned from = 0; from < to; ++from, ++pair) {
      const unsigned bit = character_values / 2 >> pair % bits_per_character;
      for (unsigned value = 0; value < character_values; ++value) {
        if ((value & bit) == 0) continue;
        table[pair / bits_per_character][value][from] |= 1U << to;
        table[pair / bits_per_character][value][to] |= 1U << from;
      }
    }
  }
  return table;
}();

}  // namespace

std::string_view without_graph6_header(std::string_view line) {
  for (const std::string_view header : {">>graph6<<", ">>sparse6<<", ">>digraph6<<"}) {
    if (line.starts_with(header)) return line.substr(header.size());
  }
  return line;
}

bool resembles_graph6(std::string_view line) {
  return !line.empty() && std::ranges::all_of(without_mark(line), holds_bits);
}

bool is_graph6(std::string_view line) {
  const auto graph = resembles_graph6(line) ? split_graph6(line) : std::nullopt;
  return graph && graph->body.size() == graph->due_length();
}

WrittenGraph parse_graph6(std::string_view line, ReadingMemory memory) {
  require_graph6_characters(line);
  const std::optional<EncodedGraph> encoded = split_graph6(line);
  if (!encoded) throw InputError(fmt::format("the graph {} is cut off", shown(line)));
  require_room_for_vertices(encoded->vertices);
  if (encoded->body.size() != encoded->due_length()) {
    throw InputError(fmt::format(
        "a {} line of {} has {}, but {} has {}", encoded->name(),
        counted(encoded->vertices, "vertex", "vertices"),
        counted(line.size() - encoded->body.size() + encoded->due_length(), "character"),
        shown(line), grouped(line.size())));
  }
  using Kind = EncodedGraph::Kind;
  WrittenGraph graph{
      .vertices = static_cast<int>(encoded->vertices),
      .kind = encoded->kind == Kind::directed ? Graph::Edges::one_way : Graph::Edges::two_way};
  (encoded->kind == Kind::sparse ? add_sparse_edges : add_matrix_edges)(encoded->body, graph,
                                                                        memory);
  return graph;
}

std::string_view leading_tiny_graphs(std::string_view text) {
  std::size_t start = 0;
  while (start < text.size()) {
    const unsigned vertices = value_of(text[start]);
    if (vertices == 0 || vertices > max_tiny_vertices) break;
    const std::size_t end = start + tiny_line_length(vertices);
    if (end >= text.size() || text[end] != '\n') break;
    unsigned all_bits = 0;
    for (std::size_t place = start + 1; place < end; ++place) all_bits |= value_of(text[place]);
    if (all_bits >= character_values) break;
    start = end + 1;
  }
  return text.substr(0, start);
}

std::vector<pursuit::TinyGraph> parse_tiny_graphs(std::string_view lines) {
  std::vector<pursuit::TinyGraph> graphs;
  if (!lines.empty()) graphs.reserve(lines.size() / (lines.find('\n') + 1));
  while (!lines.empty()) {
    const int vertices = value_of(lines.front());
    const std::size_t length = tiny_line_length(vertices);
    // Four rows at a time.
    using Words = std::array<std::uint64_t, sizeof(TinyRows) / 8>;
    Words rows{};
    for (std::size_t place = 1; place < length; ++place) {
      const auto edges = std::bit_cast<Words>(tiny_edges[place - 1][value_of(lines[place])]);
      for (std::size_t word = 0; word < rows.size(); ++word) rows[word] |= edges[word];
    }
    graphs.push_back({std::bit_cast<TinyRows>(rows), vertices});
    lines.remove_prefix(length + 1);
  }
  return graphs;
}

}  // namespace catmouse::formats
