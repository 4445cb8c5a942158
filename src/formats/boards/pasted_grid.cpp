#include "formats/boards/pasted_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "catmouse/grid.hpp"
#include "formats/boards/grid_builder.hpp"
#include "formats/text/glyphs.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// What languages put before and after a row's quotes.
constexpr auto prefixes =
    std::to_array<std::string_view>({"String::from(", "std::string(", "string(", "new String(",
                                     "String(", "list(", "@", "r", "b", "u8", "u", "L"});
constexpr auto suffixes = std::to_array<std::string_view>(
    {".to_string()", ".to_owned()", ".into()", ".toCharArray()", "sv", "s"});

constexpr std::size_t longest_comment = 1000;

class GridScanner {
 public:
  GridScanner(Input& input, std::size_t offset, PastedGrid& grid)
      : text_(input.text), symbols_(input.symbols), grid_(grid), at_(offset) {}

  bool scan(bool expected) {
    const char bracket = next().typed;
    advance();
    skip_gap();
    const bool nested = is_opener(next().typed);
    if (nested && !scan_lists_of_cells()) return false;
    const bool closed = nested || scan_rows();
    const bool meant = expected && bracket == '[' && is_list(closed);
    if (!meant && !has_telling_row(bracket)) return false;
    if (!closed) skip_broken_rest();
    grid_.end = at_;
    return true;
  }

 private:
  Glyph next() { return glyph_at(text_, at_); }
  void advance() { at_ += next().length; }

  /// Skips spaces, line ends and comments.
  void skip_gap() {
    for (;;) {
      const Glyph glyph = next();
      if (is_blank(glyph.typed) || glyph.typed == '\n') {
        at_ += glyph.length;
      } else if (!is_one_of(glyph.typed, "/#-") || !skip_comment()) {
        return;
      }
    }
  }

  bool skip_comment() {
    const std::string_view line = text_.peek_line(at_, longest_comment);
    if (line.starts_with("/*") && line.find("*/") != std::string_view::npos) {
      at_ += line.find("*/") + 2;
      return true;
    }
    // A row that has lost its opening quote may start with a wall.
    const std::size_t cells = count_leading_cells(line);
    const bool is_row = cells > 1 && cells < line.size() && is_one_of(line[cells], "\"',]");
    const bool comment = (starts_comment(text_, at_) && !is_row) || line.starts_with("-- ");
    if (comment) at_ += line.size();
    return comment;
  }

  void skip_separator() {
    skip_gap();
    if (is_one_of(next().typed, ",;")) advance();
    skip_gap();
  }

  /// Skips one of the words if it stands here, and returns it.
  template <typename Words>
  std::string_view skip_any(const Words& words) {
    for (const std::string_view word : words) {
      if (!text_.has(at_, word)) continue;
      at_ += word.size();
      return word;
    }
    return {};
  }

  /// Adds what is in the quotes that stand here to the cells.
  bool scan_quoted() {
    const std::size_t start = at_;
    const bool prefixed = is_letter(next().typed) || next().typed == '@';
    const bool in_call = prefixed && skip_any(prefixes).ends_with('(');
    if (!is_quote(next().typed)) {
      at_ = start;
      return false;
    }
    advance();
    const std::size_t first_cell = grid_.cells.size();
    for (;;) {
      const std::string_view ahead = text_.at_hand().substr(at_);
      const std::size_t plain = count_leading_cells(ahead);
      grid_.cells.append(ahead.data(), plain);
      at_ += plain;
      const Glyph glyph = next();
      quote_open_ = glyph.typed == '\n' || glyph.typed == '\0';
      if (quote_open_) return true;
      at_ += glyph.length;
      if (is_quote(glyph.typed)) break;
      grid_.cells.append(glyph.typed == ellipsis ? 3 : 1,
                         glyph.typed == ellipsis ? '.' : glyph.typed);
    }
    if (!symbols_.are_usual()) {
      grid_.cells.replace(first_cell, absent,
                          symbols_.translated(std::string_view(grid_.cells).substr(first_cell)));
    }
    if (is_one_of(text_.peek(at_), ".s")) skip_any(suffixes);
    if (in_call && next().typed == ')') advance();
    return true;
  }

  void end_row(std::size_t offset) {
    if (grid_.rows.size() <= Size::max_side) grid_.rows.push_back({offset, grid_.cells.size()});
  }

  /// Scans `"M.C", "..F"]`, and returns whether the bracket closed.
  bool scan_rows() {
    for (std::size_t start = at_; scan_quoted(); start = at_) {
      end_row(start);
      if (quote_open_) return false;
      last_row_end_ = at_;
      skip_separator();
    }
    return skip_closer();
  }

  /// Scans `["M", "C"], [".", "F"]]`, if the text is exactly that.
  bool scan_lists_of_cells() {
    while (is_opener(next().typed)) {
      const std::size_t start = at_;
      advance();
      skip_gap();
      for (std::size_t size = grid_.cells.size(); scan_quoted(); size = grid_.cells.size()) {
        if (grid_.cells.size() > size + 1 && grid_.rows.empty()) return false;
        if (grid_.cells.size() != size + 1) note_fault("each cell of a row must be one letter");
        skip_separator();
      }
      if (!skip_closer()) return false;
      end_row(start);
      skip_separator();
    }
    return skip_closer();
  }

  bool skip_closer() {
    const bool closes = is_closer(next().typed);
    if (closes) advance();
    return closes;
  }

  /// Whether a list was meant as the grid, unlike the brackets of `[]string{` and `[link](...)`.
  bool is_list(bool closed) {
    if (text_.peek(at_) == '\0' || quote_open_) return true;
    if (!grid_.rows.empty()) return closed;
    if (closed) return is_one_of(text_.peek(at_), ",;\n");
    const std::string_view rest = text_.peek_line(at_, 80);
    const std::string_view first = rest.substr(0, rest.find_first_of(", ]"));
    return !trimmed(first, ".").empty() ? resembles_row(first) : first.size() > 3;
  }

  bool has_telling_row(char bracket) const {
    // Code is full of the likes of find('M').
    if (bracket == '(' && grid_.cells.size() < 3) return false;
    std::size_t start = 0;
    for (const PastedGrid::Row& row : grid_.rows) {
      const auto cells = std::string_view(grid_.cells).substr(start, row.end - start);
      if (resembles_row(quote_open_ ? cells.substr(0, cells.find_first_of(",]")) : cells))
        return true;
      start = row.end;
    }
    return false;
  }

  void note_fault(std::string fault) {
    if (!grid_.fault.empty()) return;
    grid_.fault = std::move(fault);
    grid_.fault_offset = at_;
  }

  /// Names the fault, then moves to the closing bracket, or to a line that is no part of a grid.
  void skip_broken_rest() {
    const char found = next().typed;
    if (at_ >= text_.most_ahead()) return;
    if (quote_open_) note_fault("a row of the grid has no closing quote");
    if (found == '\0' || is_digit(found) || is_opener(found) || is_letter(found)) {
      const bool on_later_line = text_.line_at(at_) > text_.line_at(last_row_end_);
      if (last_row_end_ > 0 && (on_later_line || !is_cell(found)) && !quote_open_) {
        at_ = last_row_end_;
        return note_fault("the grid has no closing bracket");
      }
    }
    note_fault(fmt::format("expected a row in quotes or the end of the grid, not {}",
                           shown(text_.peek_line(at_, 200))));
    while (next().typed != '\0' && !skip_closer()) {
      if (next().typed == '\n') {
        std::size_t ahead = at_ + 1;
        while (is_blank(text_.peek(ahead))) ++ahead;
        const char first = glyph_at(text_, ahead).typed;
        if (!is_quote(first) && !is_closer(first) && !is_one_of(first, ".#MCF")) return;
      }
      advance();
    }
  }

  TextReader& text_;
  const Symbols& symbols_;
  PastedGrid& grid_;
  std::size_t at_;
  std::size_t last_row_end_ = 0;
  bool quote_open_ = false;
};

}  // namespace

bool scan_grid(Input& input, std::size_t offset, bool expected, PastedGrid& grid) {
  grid.cells.clear();
  grid.rows.clear();
  grid.fault.clear();
  return GridScanner(input, offset, grid).scan(expected);
}

bool starts_comment(TextReader& text, std::size_t offset) {
  return text.has(offset, "//") || (text.peek(offset) == '#' && !is_digit(text.peek(offset + 1)));
}

}  // namespace catmouse::formats
