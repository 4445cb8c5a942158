#include "formats/boards/text_line.hpp"

#include <algorithm>
#include <utility>

#include "formats/boards/grid_builder.hpp"
#include "formats/text/glyphs.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// Where the ':' or '=' of "name: value" is.
std::size_t find_assignment(std::string_view text) {
  const std::size_t end = leading_name(text).size();
  const bool named = std::ranges::any_of(text.substr(0, end), is_letter);
  return named && end < text.size() && is_one_of(text[end], ":=") ? end : absent;
}

/// Where the next "name: value" starts. Commas also stand within values, such as leaps.
std::size_t find_next_setting(std::string_view text) {
  std::size_t at = text.find_first_of(",;");
  for (; at != absent; at = text.find_first_of(",;", at + 1)) {
    if (find_assignment(text.substr(at + 1)) != absent) return at;
  }
  return text.size();
}

bool is_row(std::string_view text) {
  if (count_leading_cells(text) == text.size()) return true;
  const std::string cells = without_padding(text);
  if (count_leading_cells(cells) == cells.size()) return true;
  // A Markdown heading, such as "## Map", is mostly cells too.
  const std::string_view heading = text.substr(std::min(text.find_first_not_of('#'), text.size()));
  const bool is_heading = heading.size() > 3 && heading[0] == ' ' &&
                          std::ranges::all_of(heading.substr(1, 3), is_letter);
  return resembles_row(cells) && !is_heading;
}

LineKind kind_of(std::string_view line, const Input& input) {
  if (line.empty()) return LineKind::blank;
  if (trimmed(line, " ").empty()) {
    return input.symbols.space_is_floor() ? LineKind::separators : LineKind::blank;
  }
  if (trimmed(line).empty()) return LineKind::tabs;
  const std::string_view text = trimmed(line, cell_padding);
  const std::size_t sign = find_assignment(text);
  if (sign != absent && input.names.find(text.substr(0, sign))) return LineKind::setting;
  const std::string cells = input.symbols.translated(line);
  if (trimmed(cells, cell_padding).empty()) return LineKind::separators;
  if (is_row(trimmed(cells, cell_padding))) return LineKind::row;
  if (is_fence(text)) return LineKind::fence;
  if (text.size() <= 5 && text.starts_with("sep=")) return LineKind::comment;  // A hint to Excel.
  if (is_word(text.substr(0, 4), "type") &&
      is_any_word(trimmed(text.substr(4)), "octile octile-corner weighted")) {
    return LineKind::map_header;
  }
  // With nothing after its colon, an unknown name is a heading.
  return sign != absent && (sign + 1 < text.size() || input.names.resembled(text.substr(0, sign)))
             ? LineKind::setting
             : LineKind::words;
}

}  // namespace

TextLine classify_line(std::string_view line, const Input& input, std::int64_t number) {
  const std::size_t comment = line.find("//");
  // Slashes may be walls.
  if (comment != absent && !input.symbols.only_cells_in(line)) {
    line = line.substr(0, comment);
    if (trimmed(line, " \t\"").empty()) return {LineKind::comment, {}, number};
    while (line.ends_with(' ')) line.remove_suffix(1);
  }
  std::string text = as_typed(line);
  const LineKind kind = kind_of(text, input);
  return {kind, std::move(text), number};
}

std::string without_padding(std::string_view text) {
  std::string cells(text);
  std::erase_if(cells, [](char letter) { return is_one_of(letter, cell_padding); });
  return cells;
}

void add_settings_from(const TextLine& line, const SettingNames& names, Settings& settings) {
  for (std::string_view rest = line.text; !(rest = trimmed(rest, cell_padding)).empty();) {
    const std::string_view name = rest.substr(0, find_assignment(rest));
    rest = trimmed(rest.substr(name.size() + 1), cell_padding);
    const std::string_view value = rest.substr(0, find_next_setting(rest));
    names.add(settings, trimmed(name), trimmed(value, cell_padding));
    rest.remove_prefix(value.size());
  }
}

void draw_rows(Input& input, std::span<TextLine> rows, bool space_is_floor, Board& board) {
  std::size_t width = 0;
  for (const TextLine& row : rows) width = std::max(width, row.text.size());
  const bool fills = input.symbols.space_is_floor() && width <= Size::max_side;
  if (fills) input.memory.require(std::uint64_t{4} * width * rows.size());
  GridBuilder builder(input.memory);
  for (TextLine& row : rows) {
    if (fills) row.text.resize(width, ' ');
    std::string cells = space_is_floor ? row.text : std::move(row.text);
    if (space_is_floor) std::ranges::replace(cells, ' ', '.');
    input.text.clock().count(cells.size());
    try {
      builder.add_row(cells);
    } catch (const InputError& error) {
      if (count_leading_cells(cells) == cells.size()) throw error.at({.line = row.number});
      throw InputError(error.what(), {.line = row.number}, {"wall", "floor"});
    }
  }
  builder.finish(board);
}

}  // namespace catmouse::formats
