// DIMACS, PACE and Matrix Market: a line of counts, and then vertices that are numbered from 1.

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "formats/graphs/graph_text.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

using Tokens = std::vector<std::string_view>;

[[noreturn]] void refuse_line(const GraphText& text, std::string_view wanted) {
  throw InputError(fmt::format("expected {}, not {}", wanted,
                               text.line().empty() ? "the end of the file" : shown(text.line())));
}

/// Takes the last two numbers of the line of counts. Returns the count of edges.
std::uint64_t take_counts(GraphText& text, const Tokens& tokens, std::string_view wanted) {
  const auto vertices = number_in<std::uint64_t>(tokens.end()[-2]);
  const auto edges = number_in<std::uint64_t>(tokens.back());
  if (!vertices || !edges) refuse_line(text, wanted);
  require_room_for_vertices(*vertices);
  for (std::uint64_t vertex = 1; vertex <= *vertices; ++vertex)
    text.vertex_for(std::to_string(vertex));
  return *edges;
}

int numbered_vertex(GraphText& text, std::string_view token) {
  const int number = number_in<int>(token).value_or(0);
  if (number >= 1 && number <= text.graph().vertices) return number - 1;
  throw InputError(
      fmt::format("the vertices are 1 to {}, not {}", text.graph().vertices, shown(token)));
}

[[noreturn]] void refuse_count(std::uint64_t promised, std::uint64_t found, std::int64_t line) {
  throw InputError(fmt::format("the count of edges is {}, but the file has {}{}", grouped(promised),
                               grouped(found), found < promised ? "; it may be cut short" : ""),
                   {.line = line});
}

/// Whether a value has no digit but 0 before any exponent.
bool is_zero(std::string_view value) {
  return value.substr(0, value.find_first_of("eE")).find_first_not_of("+-.0") == absent;
}

/// Passes over comments, and the weights of vertices. Returns false at the end.
bool find_dimacs_line(GraphText& text, Tokens& tokens) {
  for (; !text.line().empty(); text.advance()) {
    split_cells(text.line(), ' ', tokens);
    if (!tokens[0].starts_with('c') && tokens[0] != "n") return true;
  }
  return false;
}

}  // namespace

void read_dimacs(GraphText& text) {
  Tokens tokens;
  constexpr std::string_view problem = "a line such as 'p edge VERTICES EDGES'";
  if (!find_dimacs_line(text, tokens) || tokens[0] != "p" || tokens.size() < 3 || tokens.size() > 4)
    refuse_line(text, problem);
  const std::int64_t line = text.number();
  const std::uint64_t promised = take_counts(text, tokens, problem);
  const std::vector<Edge>& edges = text.graph().edges;
  bool has_arcs = false;
  for (text.advance(); find_dimacs_line(text, tokens); text.advance()) {
    const std::size_t first = tokens[0] == "e" || tokens[0] == "a" ? 1 : 0;
    if (edges.empty()) has_arcs = tokens[0] == "a";
    // Weights may follow a marked edge.
    if (tokens.size() < first + 2 || (first == 0 && tokens.size() > 2) ||
        has_arcs != (tokens[0] == "a")) {
      refuse_line(text, has_arcs ? "an arc such as 'a 1 2'" : "an edge such as 'e 1 2' or '1 2'");
    }
    text.add({numbered_vertex(text, tokens[first]), numbered_vertex(text, tokens[first + 1])});
  }
  // Some files list each edge at both its ends, and count it once.
  const bool is_doubled =
      edges.size() == 2 * promised &&
      !Graph(text.graph().vertices, edges, Graph::Edges::one_way).one_way_edge();
  if (edges.size() != promised && !is_doubled) refuse_count(promised, edges.size(), line);
  if (has_arcs) text.doubt_direction(line);
}

void read_matrix_market(GraphText& text) {
  Tokens tokens;
  split_cells(text.banner(), ' ', tokens);
  if (tokens.size() != 5 || !is_word(tokens[2], "coordinate") ||
      !is_any_word(tokens[4], "general symmetric skew-symmetric hermitian")) {
    throw InputError(
        "of Matrix Market only the coordinate form is read, not an array; its banner is "
        "such as '%%MatrixMarket matrix coordinate pattern symmetric'",
        {.line = 1});
  }
  const bool has_values = !is_word(tokens[3], "pattern");
  if (!is_word(tokens[4], "general")) text.graph().kind = Graph::Edges::two_way;
  constexpr std::string_view size = "the size of a square matrix, 'ROWS COLUMNS ENTRIES'";
  split_cells(text.line(), ' ', tokens);
  if (tokens.size() != 3 || tokens[0] != tokens[1]) refuse_line(text, size);
  const std::int64_t line = text.number();
  const std::uint64_t promised = take_counts(text, tokens, size);
  std::uint64_t entries = 0;
  for (text.advance(); !text.line().empty(); text.advance(), ++entries) {
    split_cells(text.line(), ' ', tokens);
    if (tokens.size() < (has_values ? 3 : 2))
      refuse_line(text, has_values ? "'ROW COLUMN VALUE'" : "'ROW COLUMN'");
    const Edge edge{numbered_vertex(text, tokens[0]), numbered_vertex(text, tokens[1])};
    if (!has_values || !std::all_of(tokens.begin() + 2, tokens.end(), is_zero)) text.add(edge);
  }
  if (entries != promised) refuse_count(promised, entries, line);
  if (!text.graph().kind) text.doubt_direction(line);
}

}  // namespace catmouse::formats
