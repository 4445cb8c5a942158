#include "formats/boards/pasted_grid.hpp"

#include <fmt/format.h>

#include <array>
#include <string>
#include <utility>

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
  GridScanner(Input& input, std::size_t offset) : input_(input), text_(input.text), at_(offset) {}

  std::optional<PastedGrid> scan(bool expected) {
    const char bracket = next().typed;
    advance();
    skip_gap();
    const bool nested = is_opener(next().typed);
    if (nested && !scan_lists_of_cells()) return std::nullopt;
    const bool closed = nested || scan_rows();
    const bool meant = expected && bracket == '[' && is_list(closed);
    // Code is full of the likes of find('M').
    if (!meant && (!has_telling_row_ || (bracket == '(' && cell_count_ < 3))) return std::nullopt;
    if (!closed) skip_broken_rest();
    if (at_ >= text_.most_ahead()) {
      grid_.error.attempt(text_.line(), [&] { input_.memory.refuse_text(); });
    }
    if (!fault_.empty()) grid_.error.note(fault_, text_.line_at(fault_offset_));
    if (bad_row_)
      grid_.error.attempt(text_.line_at(bad_row_offset_), [&] { grid_.rows.add_row(*bad_row_); });
    grid_.end = at_;
    return std::move(grid_);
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

  /// Adds what is in the quotes that stand here to the row.
  bool scan_quoted() {
    const std::size_t start = at_;
    const bool prefixed = is_letter(next().typed) || next().typed == '@';
    const bool in_call = prefixed && skip_any(prefixes).ends_with('(');
    if (!is_quote(next().typed)) {
      at_ = start;
      return false;
    }
    const std::size_t first_cell = row_.size();
    for (advance();; advance()) {
      const std::string_view ahead = text_.at_hand().substr(at_);
      const std::size_t plain = count_leading_cells(ahead);
      row_ += ahead.substr(0, plain);
      at_ += plain;
      const char letter = next().typed;
      quote_open_ = letter == '\n' || letter == '\0';
      if (quote_open_) return true;
      if (is_quote(letter)) break;
      row_ += letter == ellipsis ? "..." : std::string_view(&letter, 1);
    }
    advance();
    if (!input_.symbols.are_usual()) {
      row_.replace(first_cell, absent, input_.symbols.translated(row_.substr(first_cell)));
    }
    if (is_one_of(text_.peek(at_), ".s")) skip_any(suffixes);
    if (in_call && next().typed == ')') advance();
    return true;
  }

  /// Most lists in code are no grids, so a bad row is kept to be worded later.
  void end_row(std::size_t offset) {
    const std::string_view row = row_;
    has_rows_ = true;
    cell_count_ += row.size();
    has_telling_row_ |= resembles_row(quote_open_ ? row.substr(0, row.find_first_of(",]")) : row);
    if (!bad_row_ && (count_leading_cells(row) < row.size() || !grid_.rows.add_if_it_fits(row))) {
      bad_row_ = std::move(row_);
      bad_row_offset_ = offset;
    }
    row_.clear();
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
      for (std::size_t size = row_.size(); scan_quoted(); size = row_.size()) {
        if (row_.size() > size + 1 && !has_rows_) return false;
        if (row_.size() != size + 1) note_fault("each cell of a row must be one letter");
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
    if (has_rows_) return closed;
    if (closed) return is_one_of(text_.peek(at_), ",;\n");
    const std::string_view rest = text_.peek_line(at_, 80);
    const std::string_view first = rest.substr(0, rest.find_first_of(", ]"));
    return !trimmed(first, ".").empty() ? resembles_row(first) : first.size() > 3;
  }

  void note_fault(std::string fault) {
    if (!fault_.empty()) return;
    fault_ = std::move(fault);
    fault_offset_ = at_;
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
        const char first = glyph_at(text_, text_.after(at_ + 1, " \t")).typed;
        if (!is_quote(first) && !is_closer(first) && !is_one_of(first, ".#MCF")) return;
      }
      advance();
    }
  }

  const Input& input_;
  TextReader& text_;
  std::size_t at_;
  PastedGrid grid_{.rows = GridBuilder(input_.memory)};
  std::string row_;
  std::size_t last_row_end_ = 0;
  std::size_t cell_count_ = 0;
  bool has_rows_ = false;
  bool has_telling_row_ = false;
  bool quote_open_ = false;
  std::optional<std::string> bad_row_;
  std::size_t bad_row_offset_ = 0;
  std::string fault_;
  std::size_t fault_offset_ = 0;
};

}  // namespace

std::optional<PastedGrid> scan_grid(Input& input, std::size_t offset, bool expected) {
  return GridScanner(input, offset).scan(expected);
}

bool starts_comment(TextReader& text, std::size_t offset) {
  return text.has(offset, "//") || (text.peek(offset) == '#' && !is_digit(text.peek(offset + 1)));
}

}  // namespace catmouse::formats
