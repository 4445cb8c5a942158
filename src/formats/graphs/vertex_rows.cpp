// Lists and matrices, which give each vertex a line.

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "formats/graphs/graph_text.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// Cuts lines of lists into a vertex and its neighbours. The first line that needs a separator
/// gives the file's.
class ListSplitter {
 public:
  /// Returns whether the line has a colon.
  bool split(std::string_view line, std::vector<std::string_view>& cells) {
    const std::size_t colon = masked(line, Grouping::names).find(':');
    std::string_view rest = trimmed(colon == absent ? line : line.substr(colon + 1), " \t,;");
    if (colon != absent && rest.size() > 1 && is_one_of(rest.front(), "[{") &&
        is_one_of(rest.back(), "]}")) {
      rest = trimmed(rest.substr(1, rest.size() - 2));
    }
    if (!is_settled_) separator_ = separator_of(rest, Grouping::names);
    split_cells(rest, separator_, cells, Grouping::names);
    std::erase(cells, "");
    is_settled_ = is_settled_ || cells.size() > 1;
    if (colon != absent) cells.insert(cells.begin(), trimmed(line.substr(0, colon)));
    for (const std::string_view cell : cells) {
      const std::string bare = masked(cell, Grouping::names);
      if (bare.find_first_of(separator_ == ' ' ? " \t,;:" : "\t,;:") != absent ||
          cell.find_first_of("[{") == 0) {
        throw InputError(
            fmt::format("{} may not be one vertex; if it is, put it in quotes", shown(cell)));
      }
    }
    return colon != absent;
  }

 private:
  char separator_ = ' ';
  bool is_settled_ = false;
};

/// The entries of a row, which may be packed as "0110".
void split_row(std::string_view row, std::vector<std::string_view>& cells) {
  split_cells(row, separator_of(row), cells);
  if (cells.size() > 1 || row.find_first_not_of("01") != absent) return;
  cells.clear();
  for (std::size_t at = 0; at < std::min(row.size(), most_cells); ++at)
    cells.push_back(row.substr(at, 1));
}

}  // namespace

void read_lists(GraphText& text) {
  if (text.input().graphs.header == true) text.advance();
  const std::int64_t first_line = text.number();
  if (!text.input().graphs.header && names_ends(text.line())) {
    throw InputError("this is the header of an edge list; take it out", {}, {"form"});
  }
  ListSplitter splitter;
  std::vector<bool> is_listed(Graph::max_vertices);
  std::vector<std::string_view> cells;
  for (bool has_colons = false; !text.line().empty(); text.advance()) {
    const bool has_colon = splitter.split(text.line(), cells);
    if (text.number() == first_line) has_colons = has_colon;
    if (has_colon && !has_colons) {
      throw InputError(
          "the first line has no colon, unlike a later one, so it may be a header; mend it",
          {.line = first_line}, {"header"});
    }
    const bool is_alone = !has_colon && cells.size() == 1;
    if (is_alone && masked(cells[0], Grouping::names).find(' ') != absent &&
        !text.has_name(std::string(cells[0]))) {
      throw InputError("a lone vertex with a space in its name needs quotes");
    }
    const int vertex = text.vertex_for(cells.at(0));
    if (is_listed[vertex]) {
      if (vertex == 0 && text.follows_blank()) return;
      throw InputError(
          fmt::format("{} has a list already; give each vertex one line", shown(cells[0])), {},
          {"form"});
    }
    is_listed[vertex] = true;
    for (std::size_t at = 1; at < cells.size(); ++at)
      text.add({vertex, text.vertex_for(cells[at])});
  }
}

void read_matrix(GraphText& text) {
  if (text.input().graphs.header == true) text.advance();
  const std::int64_t first_line = text.number();
  int& vertices = text.graph().vertices;
  int rows = 0;
  std::vector<std::string_view> cells;
  for (; !text.line().empty() && (rows == 0 || rows != vertices || !text.follows_blank());
       text.advance()) {
    // Rows may be in brackets, as Python prints them.
    for (std::string_view rest = text.line(); !rest.empty();) {
      const std::string_view row = trimmed(take_until(rest, ']'), " \t,;[");
      if (row.empty()) continue;
      split_row(row, cells);
      require_room_for_vertices(cells.size());
      if (rows == 0) vertices = static_cast<int>(cells.size());
      if (rows == vertices)
        throw InputError("a matrix is square, but this has more rows than columns");
      if (std::ssize(cells) != vertices) {
        throw InputError(
            fmt::format("a matrix is square, but its first row has {} and row {} has {}",
                        counted(vertices, "entry", "entries"), rows + 1, cells.size()));
      }
      for (int column = 0; column < vertices; ++column) {
        const std::optional<bool> bit = bit_in(cells[column]);
        if (!bit)
          throw InputError(fmt::format("a matrix has only 0 and 1, not {}", shown(cells[column])));
        if (*bit) text.add({rows, column});
      }
      ++rows;
    }
  }
  if (rows < vertices)
    throw InputError("a matrix is square, but this has fewer rows than columns",
                     {.line = first_line});
  text.doubt_direction(first_line);
}

}  // namespace catmouse::formats
