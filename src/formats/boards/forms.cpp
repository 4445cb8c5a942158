#include "formats/boards/forms.hpp"

#include <algorithm>
#include <utility>

#include "formats/boards/pasted_lists.hpp"
#include "formats/boards/text_line.hpp"
#include "formats/links/link_reader.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// Enough of a line to judge by.
constexpr std::size_t line_sample = 1 << 14;

/// `{"key":` or `[{"key":`, which a C++ list of rows such as `{"M.C", "..F"}` is not.
bool starts_json(TextReader& text, std::size_t offset) {
  constexpr std::string_view space = " \t\n";
  offset = text.after(offset, " \t");
  if (text.peek(offset) == '[') offset = text.after(offset + 1, space);
  if (text.peek(offset) != '{') return false;
  offset = text.after(offset + 1, space);
  if (text.peek(offset) != '"') return text.peek(offset) == '}';
  const std::size_t start = ++offset;
  while (!is_one_of(text.peek(offset), std::string_view("\"\n\0", 3))) ++offset;
  if (text.peek(offset) == '"') return text.peek(text.after(offset + 1, space)) == ':';
  return !resembles_row(text.at_hand().substr(start, offset - start));
}

/// Whether a row could not be a line of prose, as "C#" and "..." could.
bool is_surely_row(const std::string& cells) {
  return std::ranges::all_of(cells, is_cell) &&
         (cells.size() > 3 || cells.find_first_of("Mm") != absent);
}

}  // namespace

FoundForm find_form(Input& input, std::optional<Form> last, std::size_t reach) {
  TextReader& text = input.text;
  std::int64_t number = text.line();
  bool after_row = last == Form::rows;
  bool in_code = false;
  for (std::size_t offset = 0; offset < reach && text.peek(offset) != '\0'; ++number) {
    if (starts_json(text, offset)) return {in_code ? Form::pasted : Form::json, number};
    if (is_link(text.peek_line(offset, line_sample))) return {Form::link, number};
    if (has_pasted_list({input, offset}, line_sample)) return {Form::pasted, number};
    const TextLine line = classify_line(text.peek_line(offset, line_sample), input);
    if (line.kind == LineKind::map_header) return {Form::rows, number};
    const std::string cells =
        line.kind == LineKind::row ? without_padding(input.symbols.translated(line.text)) : "";
    // Code has lines of hashes around its comments, and a board with a piece has other rows.
    const bool is_row = !trimmed(cells, "#").empty();
    if (is_row && (after_row || is_surely_row(cells))) return {Form::rows, number};
    after_row = is_row || last == Form::rows;
    // Among JSON lines, a line of anything else is a bad board.
    if (last == Form::json && line.kind == LineKind::words && !line.text.starts_with("grid")) {
      return {Form::json, number};
    }
    const std::string_view words = trimmed(line.text);
    in_code = !words.empty() && is_one_of(words.back(), "[(=");
    offset += text.peek_line(offset, reach).size() + 1;
  }
  return {std::nullopt, number};
}

}  // namespace catmouse::formats
