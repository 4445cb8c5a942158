#include "formats/boards/forms.hpp"

#include <algorithm>

#include "formats/boards/pasted_grid.hpp"
#include "formats/boards/text_block.hpp"
#include "formats/boards/text_line.hpp"
#include "formats/graphs/pasted_graph.hpp"
#include "formats/links/link_reader.hpp"
#include "formats/text/glyphs.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// Enough of a line, and of the text above a board, to judge by.
constexpr std::size_t line_sample = std::size_t{1} << 14U;
constexpr std::size_t text_sample = std::size_t{1} << 20U;

/// `{"key":` or `[{"key":`, which a C++ list of rows such as `{"M.C", "..F"}` is not.
bool starts_json(TextReader& text, std::size_t offset) {
  constexpr std::string_view space = " \t\n";
  if (text.peek(offset) == '[') offset = text.after(offset + 1, space);
  if (text.peek(offset) != '{') return false;
  offset = text.after(offset + 1, space);
  if (text.peek(offset) != '"') return text.peek(offset) == '}';
  const std::size_t start = ++offset;
  while (!is_one_of(text.peek(offset), std::string_view("\"\n\0", 3))) ++offset;
  if (text.peek(offset) == '"') return text.peek(text.after(offset + 1, space)) == ':';
  return !resembles_row(text.at_hand().substr(start, offset - start));
}

bool has_pasted_grid(Input& input, std::size_t offset, std::size_t end) {
  TextReader& text = input.text;
  char previous = '=';
  char before = ' ';
  while (offset < end && !(is_blank(before) && starts_comment(text, offset))) {
    const Glyph glyph = glyph_at(text, offset);
    if (is_opener(glyph.typed) && scan_grid(input, offset, previous == '=')) return true;
    if (!is_blank(glyph.typed)) previous = glyph.typed;
    before = glyph.typed;
    offset += glyph.length;
  }
  return false;
}

/// Whether a row could not be a line of prose, as "C#" and "..." could.
bool is_surely_row(const TextLine& row) {
  const std::string cells = without_padding(row.text);
  return std::ranges::all_of(cells, is_cell) &&
         (cells.size() > 3 || cells.find_first_of("Mm") != std::string::npos);
}

}  // namespace

FoundForm find_form(Input& input, std::optional<Form> last) {
  TextReader& text = input.text;
  const bool was_pasted = last == Form::pasted || last == Form::pasted_graph;
  FoundForm found{was_pasted ? *last : Form::board_text, text.line()};
  const bool takes_graphs = input.game.value_or(GameKind::pursuit) == GameKind::pursuit;
  const auto seen = [&](Form form) { return FoundForm{form, found.line}; };
  bool after_row = false;
  bool after_settings = false;
  for (std::size_t offset = 0; offset < text_sample && text.peek(offset) != '\0'; ++found.line) {
    const std::size_t start = text.after(offset, " \t");
    if (starts_json(text, start)) return seen(after_settings ? Form::pasted : Form::json);
    if (!after_settings && is_link(text.peek_line(offset, line_sample))) return seen(Form::link);
    const std::size_t length = text.peek_line(offset, line_sample).size();
    if (has_pasted_grid(input, start, offset + length)) return seen(Form::pasted);
    if ((takes_graphs || !last) && find_pasted_graph(text, start)) {
      if (takes_graphs) return seen(Form::pasted_graph);
      // Another game reads a graph only to refuse it, so any board further on comes first.
      found.form = Form::pasted_graph;
    }
    const TextLine line = classify_line(text.peek_line(offset, line_sample), input);
    if (line.kind == LineKind::map_header) return seen(Form::moving_ai);
    if (is_scenario_line(line.text)) return seen(Form::scenario);
    // Code has such lines around its comments, and a board with a piece has other rows.
    const bool is_row = line.kind == LineKind::row && !trimmed(line.text, "# \t").empty();
    const bool rows_expected = last == Form::board_text || last == Form::moving_ai;
    if (is_row && (rows_expected || after_row || is_surely_row(line)))
      return seen(Form::board_text);
    // Among JSON lines, a line of anything else is a bad board.
    const bool is_stray = line.kind == LineKind::words && !trimmed(line.text).starts_with("grid");
    if (last == Form::json && is_stray) return seen(Form::json);
    after_row = is_row;
    after_settings = after_settings || line.kind == LineKind::setting;
    offset += text.peek_line(offset, text_sample).size() + 1;
  }
  return found;
}

}  // namespace catmouse::formats
