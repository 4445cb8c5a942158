#include "formats/boards/text_block.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/boards/games.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/typed_cells.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

using enum LineKind;

/// Moves past the next line, which is `line`, and keeps it among `lines` unless it is a setting.
void take(Input& input, TextLine line, std::vector<TextLine>& lines, TextBlock& block) {
  // Room for a map's header and one row too many, which is enough to word the error.
  constexpr std::size_t most_lines = Size::max_side + 5;
  const std::size_t length = input.text.peek_line().size();
  input.text.skip_line();
  if (line.kind == blank || line.kind == fence || line.kind == comment) return;
  if (block.first_line == 0 && line.kind != tabs) block.first_line = line.number;
  block.error.attempt(line.number, [&] {
    input.text.clock().count(length);
    block.length += length;
    if (block.length >= input.text.most_ahead()) input.memory.refuse_text();
    if (line.kind == setting) add_settings_from(line, input.names, block.settings);
  });
  if (block.error.any()) line.text = std::string();
  if (line.kind != setting && lines.size() < most_lines) lines.push_back(std::move(line));
}

TextLine line_ahead(Input& input) {
  return classify_line(input.text.peek_line(), input, input.text.line());
}

void drop_leading_tabs(std::vector<TextLine>& rows) {
  rows.erase(rows.begin(),
             std::ranges::find_if(rows, [](const TextLine& line) { return line.kind != tabs; }));
}

/// Whether the last two titles are rather a board of their own, in the wrong letters.
bool are_rows(const std::vector<TextLine>& titles) {
  if (titles.size() < 2 || titles.end()[-2].number + 1 != titles.back().number) return false;
  const std::string_view above = trimmed(titles.end()[-2].text);
  const std::string_view last = trimmed(titles.back().text);
  return above.size() == last.size() && above.find(' ') == absent && last.find(' ') == absent &&
         !trimmed(last, "=-").empty();
}

/// Reads up to the first row that has a cell, and returns whether there is one. The empty rows of a
/// sheet are a board too, unless they stand above its heading.
bool read_above_rows(Input& input, std::int64_t end_line, TextBlock& block) {
  while (input.text.line() < end_line && input.text.peek() != '\0') {
    TextLine line = line_ahead(input);
    if (line.kind == row || line.kind == map_header) return true;
    if (line.kind == blank || line.kind == fence) {
      drop_leading_tabs(block.rows);
      if (!block.rows.empty() || are_rows(block.titles)) break;
    }
    if (line.kind == setting && block.rows.size() > 1) read_settings_below(input, block);
    if (input.text.line() > line.number) break;
    if (line.kind == setting || line.kind == words) block.rows.clear();
    std::vector<TextLine>& lines = line.kind == words ? block.titles : block.rows;
    take(input, std::move(line), lines, block);
  }
  drop_leading_tabs(block.rows);
  if (block.rows.empty() && are_rows(block.titles)) block.rows = std::exchange(block.titles, {});
  return false;
}

void read_rows(Input& input, std::int64_t end_line, TextBlock& block) {
  bool tabs_separate = true;
  bool fence_closed = false;
  for (bool first = true; input.text.line() < end_line && input.text.peek() != '\0';
       first = false) {
    TextLine line = line_ahead(input);
    if (line.kind == setting) return read_settings_below(input, block);
    if (line.kind == blank || (line.kind == tabs && !tabs_separate)) return;
    if (line.kind == map_header ? !first : fence_closed && line.kind != comment) return;
    fence_closed |= line.kind == fence;
    const std::string_view cells = trimmed(line.text, " \t\"");
    if (line.kind != fence && cells != first_character(cells) && cells.find('\t') == absent) {
      tabs_separate = false;
      drop_leading_tabs(block.rows);
    }
    take(input, std::move(line), block.rows, block);
  }
}

/// The setting that a title states, or starts to. Another game's counts only with a value.
const Setting* rule_in(std::string_view text, const SettingNames& names,
                       std::optional<GameKind> game) {
  constexpr std::string_view marks = " \t,;.()[]\"*`:=";
  std::string_view word_before;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_letter(text[at]) || (at > 0 && is_letter(text[at - 1]))) continue;
    if (const auto [rule, rest] = names.leading(text.substr(at)); rule != nullptr) {
      const std::string_view value = trimmed(rest, marks);
      if (is_value_of(*rule, value.substr(0, value.find_first_of(" ,;)")))) return rule;
      // As in "Cat to move", "Two lazy cats" and "Level 3 (turn limit: ten)".
      const bool stated = is_value_of(*rule, word_before) || rule->type == Setting::Type::yes_no ||
                          rest.starts_with(':') || trimmed(rest).starts_with('=');
      if (is_of(game, *rule) && (word_before.empty() || (stated && rule != &game_setting())))
        return rule;
    }
    word_before = text.substr(at, text.find_first_of(marks, at) - at);
  }
  return nullptr;
}

}  // namespace

TextBlock read_text_block(Input& input, std::int64_t end_line) {
  TextBlock block;
  if (read_above_rows(input, end_line, block)) read_rows(input, end_line, block);
  return block;
}

void read_settings_below(Input& input, TextBlock& block) {
  int count = 0;
  for (std::size_t offset = 0; input.text.peek(offset) != '\0'; ++count) {
    const std::string_view text = input.text.peek_line(offset);
    offset += text.size() + 1;
    const LineKind kind = classify_line(text, input).kind;
    // A fence that names a language opens the next block.
    if (kind == blank || kind == tabs || (kind == fence && trimmed(text, " `~").empty())) break;
    if (kind != setting && kind != comment) return;
  }
  for (; count > 0; --count) take(input, line_ahead(input), block.rows, block);
}

void require_mere_words(const Input& input, const TextLine& line, const Board& board) {
  const Place place{.line = line.number};
  const std::string_view text = trimmed(line.text, " \t,;\"#*");
  std::vector<std::string_view> fields;
  split_cells(text, ' ', fields);
  if (fields.size() == 9 && fields[1].ends_with(".map")) {
    throw InputError(
        "this is a scenario file, which is not read; give its map, and place the pieces", place,
        {"cat", "mouse", "food"});
  }
  const std::optional<GameKind> game = input.game ? input.game : evident_game(board);
  const std::string_view name = leading_name(text);
  const std::string_view rest = text.substr(name.size());
  if (names_pieces(name) && !cells_in(rest).empty()) {
    throw pieces_error(trimmed(name), "mark the pieces in the rows").at(place);
  }
  const Setting* rule = input.names.resembled(name);
  if (rule == nullptr || !is_value_of(*rule, rest)) rule = rule_in(text, input.names, game);
  if (rule == nullptr) return;
  throw InputError(fmt::format("{} reads like a setting; write it as '{}: VALUE', or start a "
                               "comment with //",
                               shown(text), rule->name),
                   place);
}

}  // namespace catmouse::formats
