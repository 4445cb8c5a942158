// An edge on each line. Whether the first line is a header may depend on all the others, so it is
// taken last.

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "formats/graphs/graph_text.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/glyphs.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

using Columns = std::vector<std::string_view>;

constexpr std::string_view name_the_ends = "name the ends in a header, as 'source' and 'target'";

bool is_empty_cell(std::string_view cell) { return cell.empty() || cell == "\"\""; }

/// Quicker than reading it, and with either decimal mark.
bool is_numeric(std::string_view cell) {
  const auto skip = [&](std::string_view letters, std::size_t most) {
    const std::size_t count = std::min({cell.find_first_not_of(letters), cell.size(), most});
    cell.remove_prefix(count);
    return count;
  };
  constexpr std::string_view digits = "0123456789";
  cell = unquoted(cell);
  skip("+-", 1);
  std::size_t length = skip(digits, absent);
  if (skip(".,", 1) > 0) length += skip(digits, absent);
  return length > 0 && (cell.empty() || (skip("eE", 1) > 0 && number_in<int>(trimmed(cell, "+"))));
}

/// A name without what may have crept in: odd spaces, a remark, or the ".0" that pandas writes in
/// a column with a gap.
std::string plain_name(const std::string& name) {
  const std::size_t remark = name.find(" #");
  if (remark != absent && is_letter(name[remark + 2])) return name.substr(0, remark);
  return name.ends_with(".0") ? name.substr(0, name.size() - 2)
                              : std::string(trimmed(as_typed(name)));
}

std::size_t column_named(const Columns& header, std::string_view name) {
  const auto is_named = [&](std::string_view cell) { return is_word(unquoted(cell), name); };
  return std::ranges::find_if(header, is_named) - header.begin();
}

std::optional<std::pair<std::size_t, std::size_t>> ends_named_in(const Columns& header) {
  for (const auto& [from, to] : {std::pair("source", "target"), std::pair("from", "to")}) {
    const std::pair ends(column_named(header, from), column_named(header, to));
    if (std::max(ends.first, ends.second) < header.size()) return ends;
  }
  return std::nullopt;
}

/// Watches lines of more than two columns for what else they could be. The first line comes last.
class OtherReadings {
 public:
  void add(const Columns& cells) {
    const auto is_weight = [](std::string_view cell) {
      return is_empty_cell(cell) || is_numeric(cell) || unquoted(cell).starts_with('{');
    };
    has_text_ = has_text_ || !std::all_of(cells.begin() + 2, cells.end(), is_weight);
    if (++rows_ > Graph::max_vertices) return;
    has_only_bits_ = has_only_bits_ && std::all_of(cells.begin() + 1, cells.end(), bit_in);
    has_empty_diagonal_ = has_empty_diagonal_ && bit_in(cells[rows_ % cells.size()]) == false;
    // A pair and its reverse cancel out, and other pairs all but never do.
    const std::uint64_t head = std::hash<std::string_view>()(cells[0]);
    for (const std::string_view cell : cells) {
      const std::uint64_t other = is_empty_cell(cell) ? head : std::hash<std::string_view>()(cell);
      imbalance_ += head * other * (head - other);
    }
  }

  /// Whether a further column could name an end.
  bool have_text() const { return has_text_; }

  /// The name of another form that they have, or nothing.
  std::string_view form(std::size_t columns, std::size_t vertices) const {
    // A matrix's rows may start with their names.
    if (has_only_bits_ && rows_ > 2 && (rows_ == columns || rows_ + 1 == columns)) return "matrix";
    if (has_empty_diagonal_ && rows_ == columns) return "matrix";
    return rows_ == vertices && imbalance_ == 0 ? "lists" : "";
  }

 private:
  std::size_t rows_ = 0;
  bool has_text_ = false;
  bool has_only_bits_ = true;
  bool has_empty_diagonal_ = true;
  std::uint64_t imbalance_ = 0;
};

class EdgeListReader {
 public:
  explicit EdgeListReader(GraphText& text) : text_(text), graph_(text.graph()) {}

  void read() {
    const Columns first = look_at_first_line();
    for (; !text_.line().empty(); text_.advance(), ++other_lines_) {
      const std::string_view line = text_.line().substr(text_.line().find_first_not_of(" \t"));
      if (is_late_header(line)) {
        throw InputError("a header must be the first line; start a title with #", {}, {"header"});
      }
      add(line, text_.number());
    }
    const bool has_header = ends_ || (declared_ ? *declared_ : shows_header(first));
    if (!has_header) add_first_line();
    if (!ends_) require_plain_ends(first.front(), has_header);
    require_plain_names();
    if (width_ > 2 && lone_line_ != 0) refuse_columns(1, lone_line_);
  }

 private:
  Columns look_at_first_line() {
    text_.advance();
    // A tab in front of the first line alone stands for an empty cell, as pandas writes it.
    if (text_.line().empty() || text_.line().starts_with('\t')) {
      first_text_ = std::string(trimmed(first_text_));
    }
    split(first_text_, first_line_);
    if (declared_ != false) ends_ = ends_named_in(cells_);
    type_ = column_named(cells_, "type");
    // A line of counts need not have the edges' columns.
    if (declared_ == true && std::ranges::all_of(cells_, is_numeric)) shape_line_ = 0;
    return cells_;
  }

  /// Under a title, or where files were joined.
  bool is_late_header(std::string_view line) const {
    if (ends_) return line == first_text_;
    return declared_ != false && graph_.edges.empty() && names_ends(line);
  }

  /// The first line with two columns gives the separator and the columns.
  void split(std::string_view line, std::int64_t number) {
    if (shape_line_ == 0) separator_ = separator_of(trimmed(line), Grouping::names);
    if (!split_cells(line, separator_, cells_, Grouping::names)) {
      throw InputError("a quote is not closed on its line", {.line = number});
    }
    // A spreadsheet fills short rows out with empty cells.
    filled_ = cells_.rend() - std::find_if_not(cells_.rbegin(), cells_.rend(), is_empty_cell);
    if (shape_line_ != 0 || filled_ < 2) return;
    shape_line_ = number;
    width_ = filled_;
    padded_width_ = cells_.size();
  }

  void add(std::string_view line, std::int64_t number) {
    split(line, number);
    if (!ends_ && cells_.size() > 2) others_.add(cells_);
    if (filled_ == 1 || (filled_ == 2 && width_ == 2 && is_empty_cell(cells_[0]))) {
      return add_lone(cells_[filled_ - 1], number);
    }
    if (filled_ > padded_width_ || cells_.size() < width_) refuse_columns(filled_, number);
    width_ = std::max(width_, filled_);
    const auto [from, to] = ends_.value_or(std::pair<std::size_t, std::size_t>(0, 1));
    if (filled_ == 0 || is_empty_cell(cells_[from]) || is_empty_cell(cells_[to])) {
      throw InputError(
          fmt::format("an end of the edge is empty; fill it in, or {}", name_the_ends));
    }
    const Edge edge{text_.vertex_for(cells_[from]), text_.vertex_for(cells_[to])};
    text_.add(edge);
    const bool has_type = type_ > 1 || ends_;
    const std::string_view type = has_type && type_ < filled_ ? unquoted(cells_[type_]) : "";
    if (is_word(type, "directed")) text_.call_directed(number);
    if (is_any_word(type, "undirected mutual")) text_.add({edge.to, edge.from});
  }

  void add_lone(std::string_view cell, std::int64_t number) {
    if (as_typed(masked(cell, Grouping::names)).find_first_of(" \t,;:=") != absent) {
      throw InputError(
          fmt::format("{} is one name alone, which has a space or a sign; separate an edge's "
                      "ends as the first line does, or put a lone vertex in quotes",
                      shown(cell)));
    }
    if (lone_line_ == 0) lone_line_ = number;
    text_.vertex_for(cell);
  }

  [[noreturn]] void refuse_columns(std::size_t columns, std::int64_t number) const {
    // Lists start at vertex 0 or 1.
    const std::string start = first_text_.substr(0, first_text_.find(separator_));
    const bool may_be_counts = other_lines_ == 0 && number_in<int>(start) > 1;
    throw InputError(
        fmt::format("the line has {}, but line {} has {}, as in lists; make them the same",
                    counted(columns, "column"), shape_line_, width_),
        {.line = number}, {may_be_counts ? "header" : "form"});
  }

  bool shows_header(const Columns& first) const {
    if (other_lines_ == 0) return false;
    const bool is_pair = first.size() > 1 && !is_empty_cell(first[1]);
    const std::string from = cell_text(first[0], Grouping::names);
    const std::string to = is_pair ? cell_text(first[1], Grouping::names) : from;
    if (from.empty() && width_ > 2) return true;
    if (is_pair && !is_numeric(from) && !is_numeric(to) &&
        std::ranges::all_of(graph_.names, is_numeric)) {
      return true;
    }
    const auto count = number_in<std::int64_t>(from);
    const bool counts = count && (!is_pair || (width_ == 2 && *count >= graph_.vertices &&
                                               number_in<std::int64_t>(to) == other_lines_));
    if (!counts && (text_.has_name(from) || text_.has_name(to))) return false;
    throw InputError(
        fmt::format("{} may be a header, as {}; {}", shown(first_text_),
                    counts ? "it could count the graph" : "its names never recur", name_the_ends),
        {.line = first_line_}, {"header"});
  }

  /// Vertices are numbered as they come in the file.
  void add_first_line() {
    try {
      add(first_text_, first_line_);
    } catch (const InputError& error) {
      throw error.at({.line = first_line_});
    }
    for (std::size_t column = std::min<std::size_t>(filled_, 2); column-- > 0;) {
      const auto name = std::ranges::find(graph_.names, cell_text(cells_[column], Grouping::names));
      if (name == graph_.names.end()) continue;
      const auto vertex = static_cast<int>(name - graph_.names.begin());
      std::rotate(graph_.names.begin(), name, name + 1);
      const auto moved = [&](int end) { return end == vertex ? 0 : end + int{end < vertex}; };
      for (Edge& edge : graph_.edges) edge = {moved(edge.from), moved(edge.to)};
    }
  }

  /// Where no header names them.
  void require_plain_ends(std::string_view first_cell, bool has_header) const {
    const Place first{.line = first_line_};
    const auto may_be_edge = [](const std::string& name) {
      return name.find_first_of("-|>/([{") != absent;
    };
    if (graph_.edges.empty() && std::ranges::any_of(graph_.names, may_be_edge)) {
      throw InputError("no line has two names, such as 'a b' or 'a,b'; write an edge a line", first,
                       {"form"});
    }
    const std::string_view form = width_ > 2 ? others_.form(width_, graph_.names.size()) : "";
    if (!form.empty()) {
      throw InputError(fmt::format("the lines also have the form '{}'; {}", form, name_the_ends),
                       first, {"form"});
    }
    const bool numbers_rows =
        is_empty_cell(first_cell) || is_any_word(unquoted(first_cell), "id index");
    // As in "1 pp 2", where the word is the kind of the edge.
    const auto is_worded = [&](Edge edge) {
      return is_numeric(graph_.names[edge.from]) != is_numeric(graph_.names[edge.to]);
    };
    const bool has_marker =
        width_ > 2 && std::ranges::count_if(graph_.names, is_numeric) == graph_.vertices - 1 &&
        std::ranges::all_of(graph_.edges, is_worded);
    if (has_header ? numbers_rows : others_.have_text() || has_marker) {
      throw InputError(
          fmt::format("the edges' ends may not be the first two columns; {}", name_the_ends),
          first);
    }
  }

  /// Refuses one name for two vertices, and two for one.
  void require_plain_names() const {
    for (const std::string& name : graph_.names) {
      if (const std::string stem = plain_name(name); stem != name && text_.has_name(stem)) {
        throw InputError(fmt::format("{} and {} may be one vertex; write them alike, or rename one",
                                     shown(stem), shown(name)),
                         {.line = first_line_});
      }
    }
    if (text_.bipartite_line() == 0) return;
    std::vector<bool> is_first(graph_.vertices);
    for (const Edge edge : graph_.edges) is_first[edge.from] = true;
    if (std::ranges::any_of(graph_.edges, [&](Edge edge) { return is_first[edge.to]; })) {
      throw InputError(
          "'bip' says that the graph's two sides are numbered apart; give one side other names",
          {.line = text_.bipartite_line()});
    }
  }

  GraphText& text_;
  WrittenGraph& graph_;
  std::optional<bool> declared_ = text_.input().graphs.header;
  std::string first_text_{text_.line()};
  std::int64_t first_line_ = text_.number();
  std::int64_t other_lines_ = 0;
  std::int64_t lone_line_ = 0;

  std::int64_t shape_line_ = 0;
  char separator_ = ' ';
  std::size_t width_ = 0;
  std::size_t padded_width_ = 0;
  /// The columns that a header names.
  std::optional<std::pair<std::size_t, std::size_t>> ends_;
  std::size_t type_ = 0;

  Columns cells_;
  /// The cells up to the last that is not empty.
  std::size_t filled_ = 0;
  OtherReadings others_;
};

}  // namespace

bool names_ends(std::string_view line) {
  Columns cells;
  split_cells(line, separator_of(trimmed(line), Grouping::names), cells, Grouping::names);
  return ends_named_in(cells).has_value();
}

void read_edge_list(GraphText& text) { EdgeListReader(text).read(); }

}  // namespace catmouse::formats
