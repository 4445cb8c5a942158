#include "formats/graphs/graph6.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <span>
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
  for (const char digit : graph.body.substr(tildes, digits)) {
    graph.vertices = graph.vertices * character_values + value_of(digit);
  }
  graph.body.remove_prefix(tildes + digits);
  return graph;
}

/// The whole adjacency matrix by rows, or for two-way edges its upper triangle by columns.
void for_each_matrix_edge(const EncodedGraph& graph, auto visit) {
  constexpr std::size_t characters_at_once = word_bits / bits_per_character;
  const bool whole = graph.kind == EncodedGraph::Kind::directed;
  const auto vertices = static_cast<int>(graph.vertices);
  int line = 0;
  std::uint64_t line_start = 0;
  const auto length = [&] { return static_cast<unsigned>(whole ? vertices : line); };
  for (std::size_t first = 0; first < graph.body.size(); first += characters_at_once) {
    Word bits = 0;
    unsigned shift = word_bits;
    for (const char character : graph.body.substr(first, characters_at_once)) {
      shift -= bits_per_character;
      bits |= Word{value_of(character)} << shift;
    }
    while (bits != 0) {
      const int skipped = std::countl_zero(bits);
      bits ^= bit_of(word_bits - 1 - skipped);
      const std::uint64_t place = std::uint64_t{first} * bits_per_character + skipped;
      for (; place >= line_start + length(); ++line) line_start += length();
      if (line >= vertices) return;
      const auto other = static_cast<int>(place - line_start);
      visit(whole ? Edge{line, other} : Edge{other, line});
    }
  }
}

/// Pairs of a bit that steps to the next vertex, and a vertex: an earlier one to join, or a later
/// one to skip to.
void for_each_sparse_edge(const EncodedGraph& graph, auto visit) {
  const auto vertices = static_cast<int>(graph.vertices);
  const unsigned width = std::bit_width(static_cast<unsigned>(std::max(vertices - 1, 0)));
  Word bits = 0;
  unsigned held = 0;
  int current = 0;
  for (const char character : graph.body) {
    bits = bits << bits_per_character | value_of(character);
    for (held += bits_per_character; held > width;) {
      held -= width + 1;
      current += static_cast<int>(bits >> (held + width) & 1U);
      const auto other = static_cast<int>(bits >> held & ((1U << width) - 1));
      if (current >= vertices) return;
      if (other <= current) visit(Edge{other, current});
      current = std::max(current, other);
    }
  }
}

void for_each_edge(const EncodedGraph& graph, auto visit) {
  if (graph.kind == EncodedGraph::Kind::sparse) return for_each_sparse_edge(graph, visit);
  for_each_matrix_edge(graph, visit);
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

/// The length of a line of graph6 for a tiny graph, from its first character. 0 for any other.
std::size_t tiny_line_length(char first) {
  const unsigned vertices = value_of(first);
  if (vertices == 0 || vertices > max_tiny_vertices) return 0;
  return 1 + characters_for(pair_count(vertices));
}

/// With no branch for each character.
bool all_hold_bits(std::string_view characters) {
  unsigned all_bits = 0;
  for (const char character : characters) all_bits |= value_of(character);
  return all_bits < character_values;
}

/// A line at the start of some text.
struct LeadingLine {
  std::size_t length = 0;
  /// 0 unless it is whole and valid.
  std::uint64_t vertices = 0;
};

LeadingLine leading_line(std::string_view text) {
  if (const std::size_t length = tiny_line_length(text.front()); length > 0) {
    const bool valid =
        length < text.size() && text[length] == '\n' && all_hold_bits({text.data(), length});
    return {length, valid ? value_of(text.front()) : 0};
  }
  const std::string_view line = text.substr(0, text.find('\n'));
  if (line.size() == text.size() || !all_hold_bits(without_mark(line))) return {};
  const auto graph = split_graph6(line);
  return {line.size(), graph && graph->body.size() == graph->due_length() ? graph->vertices : 0};
}

void parse_tiny_graph6(std::string_view line, pursuit::TinyGraph& graph) {
  // Four rows at a time.
  using Words = std::array<std::uint64_t, sizeof(TinyRows) / 8>;
  Words rows{};
  for (std::size_t place = 1; place < line.size(); ++place) {
    const auto edges = std::bit_cast<Words>(tiny_edges[place - 1][value_of(line[place])]);
    for (std::size_t word = 0; word < rows.size(); ++word) rows[word] |= edges[word];
  }
  graph.rows = std::bit_cast<TinyRows>(rows);
  graph.vertices = static_cast<int>(value_of(line.front()));
}

/// The two lists are the same for two-way edges.
template <typename Row>
void add_to_rows(const EncodedGraph& graph, Row* targets, Row* sources) {
  for_each_edge(graph, [&](Edge edge) {
    targets[edge.from] |= Row{1} << edge.to;
    sources[edge.to] |= Row{1} << edge.from;
  });
}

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
  for_each_edge(*encoded, [&](Edge edge) { graph.add(edge, memory); });
  return graph;
}

std::string_view leading_small_graphs(std::string_view text, std::size_t most) {
  text = text.substr(0, most);
  std::string_view rest = text;
  for (std::uint64_t work = 0; !rest.empty() && work < most;) {
    const auto [length, vertices] = leading_line(rest);
    if (vertices == 0 || vertices > word_bits) break;
    // Threads share out the work in such runs, and it grows about so.
    work += vertices * vertices * vertices / 128;
    rest.remove_prefix(length + 1);
  }
  return text.substr(0, text.size() - rest.size());
}

SmallLines split_small_graphs(std::string_view lines) {
  SmallLines split;
  const std::size_t expected = lines.empty() ? 0 : lines.size() / (lines.find('\n') + 1);
  split.lines.reserve(expected);
  split.tiny_graphs.reserve(expected);
  for (; !lines.empty(); lines.remove_prefix(split.lines.back().text.size() + 1)) {
    if (const std::size_t length = tiny_line_length(lines.front()); length > 0) {
      split.lines.emplace_back() = {{lines.data(), length}, true};
      parse_tiny_graph6({lines.data(), length}, split.tiny_graphs.emplace_back());
      continue;
    }
    const std::string_view line = lines.substr(0, lines.find('\n'));
    const EncodedGraph graph = split_graph6(line).value();
    const bool is_tiny =
        graph.kind != EncodedGraph::Kind::directed && graph.vertices <= max_tiny_vertices;
    split.lines.push_back({line, is_tiny});
    if (!is_tiny) continue;
    pursuit::TinyGraph& tiny = split.tiny_graphs.emplace_back();
    tiny.vertices = static_cast<int>(graph.vertices);
    add_to_rows(graph, tiny.rows.data(), tiny.rows.data());
  }
  return split;
}

pursuit::SmallBoard SmallRows::parse(const SmallLine& line) {
  const EncodedGraph graph = split_graph6(line.text).value();
  const std::span targets = std::span(targets_).first(graph.vertices);
  const std::span sources =
      line.is_digraph6() ? std::span(sources_).first(graph.vertices) : targets;
  std::ranges::fill(targets, 0);
  std::ranges::fill(sources, 0);
  add_to_rows(graph, targets.data(), sources.data());
  return {targets, sources};
}

}  // namespace catmouse::formats
