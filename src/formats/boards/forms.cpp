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

/// Judges the lines above a board one by one, until one shows the board's form.
class FormFinder {
 public:
  FormFinder(Input& input, std::optional<Form> last)
      : input_(input),
        last_(last),
        otherwise_(last == Form::pasted || last == Form::pasted_graph ? *last : Form::board_text) {}

  std::optional<Form> judge_line(std::size_t offset) {
    if (const auto form = by_punctuation(offset)) return form;
    return by_kind(classify_line(input_.text.peek_line(offset, line_sample), input_));
  }

  /// The form if no line shows it.
  Form otherwise() const { return otherwise_; }

 private:
  std::optional<Form> by_punctuation(std::size_t offset) {
    TextReader& text = input_.text;
    const std::size_t start = text.after(offset, " \t");
    if (starts_json(text, start)) return after_settings_ ? Form::pasted : Form::json;
    if (!after_settings_ && is_link(text.peek_line(offset, line_sample))) return Form::link;
    const std::size_t length = text.peek_line(offset, line_sample).size();
    if (has_pasted_grid(input_, start, offset + length)) return Form::pasted;
    const bool takes_graphs = input_.game.value_or(GameKind::pursuit) == GameKind::pursuit;
    if ((takes_graphs || !last_) && find_pasted_graph(text, start)) {
      if (takes_graphs) return Form::pasted_graph;
      // Another game reads a graph only to refuse it, so any board further on comes first.
      otherwise_ = Form::pasted_graph;
    }
    return std::nullopt;
  }

  std::optional<Form> by_kind(const TextLine& line) {
    if (line.kind == LineKind::map_header) return Form::moving_ai;
    if (is_scenario_line(line.text)) return Form::scenario;
    // Code has such lines around its comments, and a board with a piece has other rows.
    const bool is_row = line.kind == LineKind::row && !trimmed(line.text, "# \t").empty();
    const bool rows_expected = last_ == Form::board_text || last_ == Form::moving_ai;
    if (is_row && (rows_expected || after_row_ || is_surely_row(line))) return Form::board_text;
    // Among JSON lines, a line of anything else is a bad board.
    const bool is_stray = line.kind == LineKind::words && !trimmed(line.text).starts_with("grid");
    if (last_ == Form::json && is_stray) return Form::json;
    after_row_ = is_row;
    after_settings_ = after_settings_ || line.kind == LineKind::setting;
    return std::nullopt;
  }

  Input& input_;
  std::optional<Form> last_;
  Form otherwise_;
  bool after_row_ = false;
  bool after_settings_ = false;
};

}  // namespace

FoundForm find_form(Input& input, std::optional<Form> last) {
  TextReader& text = input.text;
  FormFinder finder(input, last);
  std::int64_t line = text.line();
  for (std::size_t offset = 0; offset < text_sample && text.peek(offset) != '\0'; ++line) {
    if (const auto form = finder.judge_line(offset)) return {*form, line};
    offset += text.peek_line(offset, text_sample).size() + 1;
  }
  return {finder.otherwise(), line};
}

}  // namespace catmouse::formats
