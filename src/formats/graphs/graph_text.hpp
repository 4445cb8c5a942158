#pragma once

/// The forms in which a graph takes many lines. Each reader throws InputError at the first fault,
/// which is on the present line unless it names another.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "formats/boards/input.hpp"

namespace catmouse::formats {

/// Whether a line, with no indentation, starts with '#', '%' or "//", or is a hint to Excel.
bool is_graph_comment(std::string_view line);

/// A matrix's 0 or 1, also as "1.0" or "1.00e+00".
std::optional<bool> bit_in(std::string_view cell);

/// The lines of one graph, and the graph that is built from them.
class GraphText {
 public:
  /// Moves to the first line.
  explicit GraphText(Input& input) : input_(input) { find_line(); }

  const Input& input() const { return input_; }

  /// The present line, less any comment. Empty only at the end of the text.
  std::string_view line() const { return line_; }
  std::int64_t number() const { return input_.text.line(); }
  bool follows_blank() const { return follows_blank_; }
  void advance();

  /// Matrix Market's banner, if there was one.
  const std::string& banner() const { return banner_; }
  /// The line of a comment that gives the graph two sides, or 0.
  std::int64_t bipartite_line() const { return bipartite_line_; }

  WrittenGraph& graph() { return graph_; }
  void add(Edge edge) { graph_.add(edge, input_.memory); }
  bool has_name(const std::string& name) const { return vertices_.contains(name); }
  /// The vertex that a cell names, which is added if it is new.
  int vertex_for(std::string_view cell);

  /// Notes that a line gives the edges a direction.
  void call_directed(std::int64_t line);
  /// For entries of a matrix and the like, whose direction matters only if one has none back.
  void doubt_direction(std::int64_t line);

  Board finish();

 private:
  void find_line();
  void take_comment(std::string_view comment);
  void pass(std::string_view typed);

  Input& input_;
  std::string_view line_;
  bool follows_blank_ = false;
  std::string banner_;
  std::int64_t bipartite_line_ = 0;
  Board board_;
  WrittenGraph graph_;
  std::unordered_map<std::string, int> vertices_;
  std::size_t names_length_ = 0;
};

void read_edge_list(GraphText& text);
void read_dimacs(GraphText& text);
void read_matrix_market(GraphText& text);
/// These two stop where the file's next graph begins.
void read_lists(GraphText& text);
void read_matrix(GraphText& text);

/// Whether a line is a header that names an edge's ends.
bool names_ends(std::string_view line);

}  // namespace catmouse::formats
