// Lists and matrices, which give each vertex a line.

#include <fmt/format.h>

#include <optional>
#include <string>
#include <utility>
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

/// Adds the edges of a matrix's row, whose entries may be packed as "0110".
void add_row(GraphText& text, int from, std::string_view row) {
  std::vector<std::string_view> cells;
  split_cells(row, separator_of(row), cells);
  const bool is_packed = row.find_first_not_of("01") == absent;
  const std::size_t entries = is_packed ? row.size() : cells.size();
  require_room_for_vertices(entries);
  int& vertices = text.graph().vertices;
  if (from == 0) vertices = static_cast<int>(entries);
  if (from == vertices) throw InputError("a matrix is square, but this has more rows than columns");
  if (std::cmp_not_equal(entries, vertices)) {
    throw InputError(fmt::format("a matrix is square, but its first row has {} and this has {}",
                                 counted(vertices, "entry", "entries"), entries));
  }
  for (int to = 0; to < vertices; ++to) {
    const std::string_view entry = is_packed ? row.substr(to, 1) : cells[to];
    const std::optional<bool> bit = bit_in(entry);
    if (!bit) throw InputError(fmt::format("a matrix has only 0 and 1, not {}", shown(entry)));
    if (*bit) text.add({from, to});
  }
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
  const int& vertices = text.graph().vertices;
  int rows = 0;
  for (; !text.line().empty(); text.advance()) {
    if (rows > 0 && rows == vertices && text.follows_blank()) break;
    // Rows may be in brackets, as Python prints them.
    for (std::string_view rest = text.line(); !rest.empty();) {
      const std::string_view row = trimmed(take_until(rest, ']'), " \t,;[");
      if (!row.empty()) add_row(text, rows++, row);
    }
  }
  if (rows < vertices)
    throw InputError("a matrix is square, but this has fewer rows than columns",
                     {.line = first_line});
  text.doubt_direction(first_line);
}

}  // namespace catmouse::formats
