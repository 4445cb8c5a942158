#include "formats/boards/text_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "formats/boards/grid_builder.hpp"
#include "formats/boards/setting_names.hpp"
#include "formats/text/glyphs.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// The letters, hyphens, underscores and spaces that a line starts with.
std::string_view leading_name(std::string_view text) {
  const auto in_name = [](char letter) { return is_letter(letter) || is_one_of(letter, "-_ \t"); };
  return text.substr(0, std::ranges::find_if_not(text, in_name) - text.begin());
}

/// The setting whose name the first words are, or that the words before a number resemble.
const Setting* leading_setting(std::string_view text, const SettingNames& names) {
  const std::string_view name = leading_name(text.substr(0, 40));
  for (std::size_t end = 1; end <= name.size(); ++end) {
    if (end < name.size() && is_letter(name[end])) continue;
    const std::string_view words = name.substr(0, end);
    if (const Setting* setting = names.find(words)) return setting;
    if (const Setting* setting = names.plainly_set(words, text.substr(end))) return setting;
  }
  const bool before_number = name.size() < text.size() && is_digit(text[name.size()]);
  const Setting* resembled = before_number ? names.resembled(name) : nullptr;
  return resembled == &game_setting() ? nullptr : resembled;
}

/// Where the ':' or '=' of "name: value" is.
std::size_t find_assignment(std::string_view text) {
  const std::size_t end = leading_name(text).size();
  const bool named = std::ranges::any_of(text.substr(0, end), is_letter);
  return named && end < text.size() && is_one_of(text[end], ":=") ? end : absent;
}

bool is_setting(std::string_view text, const SettingNames& names) {
  const std::size_t sign = find_assignment(text);
  if (sign == absent) return leading_setting(text, names) != nullptr;
  // With nothing after its colon, an unknown name is a heading.
  return sign + 1 < text.size() || leading_setting(text, names) ||
         names.resembled(text.substr(0, sign));
}

/// Whether most of what stands between the padding is single cells, as in "#,#,wall,F".
bool is_mostly_lone_cells(std::string_view text) {
  const std::vector<std::string_view> parts = split_at_padding(text);
  const auto cells = std::ranges::count_if(
      parts, [](std::string_view part) { return part.size() == 1 && is_cell(part.front()); });
  return 2 * cells > std::ssize(parts);
}

bool is_row(std::string_view text) {
  const std::string cells = without_padding(text);
  if (!resembles_row(cells)) return is_mostly_lone_cells(text);
  // A Markdown heading, such as "## Map", is mostly cells too.
  const std::size_t hashes = text.find_first_not_of('#');
  const bool heading = hashes > 0 && hashes != absent && text[hashes] == ' ' &&
                       leading_name(text.substr(hashes)).size() > 3 &&
                       is_letter(text[hashes + 1]) && is_letter(text[hashes + 2]);
  return !heading || std::ranges::all_of(cells, is_cell);
}

bool is_map_header(std::string_view text) {
  if (text.size() < 6 || !is_word(text.substr(0, 4), "type") || !is_blank(text[4])) return false;
  return is_any_word(trimmed(text.substr(4)), "octile octile-corner weighted");
}

LineKind kind_of(std::string_view line, const SettingNames& names) {
  if (trimmed(line, " ").empty()) return LineKind::blank;
  const std::string_view text = trimmed(line, cell_padding);
  if (text.empty()) return LineKind::separators;
  if (is_fence(text)) return LineKind::fence;
  if (text.size() <= 5 && text.starts_with("sep=")) return LineKind::comment;  // A hint to Excel.
  if (is_row(text)) return LineKind::row;
  if (is_map_header(text)) return LineKind::map_header;
  return is_setting(text, names) ? LineKind::setting : LineKind::words;
}

/// Where the next "name: value" starts in a line that has several.
std::size_t find_next_setting(std::string_view text) {
  for (std::size_t at = text.find_first_of(",;"); at != absent;
       at = text.find_first_of(",;", at + 1)) {
    // Commas also stand within values, such as leaps.
    if (find_assignment(trimmed(text.substr(at), cell_padding)) != absent) return at;
  }
  return absent;
}

}  // namespace

TextLine classify_line(std::string_view line, const Input& input, std::int64_t number) {
  const std::size_t comment = line.find("//");
  std::string text = as_typed(line.substr(0, comment));
  if (!input.symbols.are_usual()) {
    std::string cells = input.symbols.translated(text);
    if (resembles_row(without_padding(cells))) text = std::move(cells);
  }
  if (comment != absent && trimmed(text, cell_padding).empty()) {
    const bool after_cells = text.find_first_of(",;") != absent;
    if (!after_cells) return {LineKind::comment, {}, number};
  }
  const LineKind kind = kind_of(text, input.names);
  return {kind, std::move(text), number};
}

std::string without_padding(std::string_view text) {
  std::string cells(text);
  std::erase_if(cells, [](char letter) { return is_one_of(letter, cell_padding); });
  return cells;
}

std::vector<std::string_view> split_at_padding(std::string_view text) {
  std::vector<std::string_view> parts;
  while (parts.size() <= Size::max_side && !(text = trimmed(text, cell_padding)).empty()) {
    parts.push_back(text.substr(0, text.find_first_of(cell_padding)));
    text.remove_prefix(parts.back().size());
  }
  return parts;
}

void add_settings_from(const TextLine& line, const SettingNames& names, Settings& settings) {
  std::string_view rest = trimmed(line.text, cell_padding);
  if (find_assignment(rest) == absent) {
    throw InputError(
        fmt::format("{} starts like a setting; write it as '{}: VALUE', or start a comment with //",
                    shown(rest), leading_setting(rest, names)->name));
  }
  while (!rest.empty()) {
    const std::size_t sign = find_assignment(rest);
    const std::string_view after = trimmed(rest.substr(sign + 1), cell_padding);
    const std::size_t next = std::min(find_next_setting(after), after.size());
    names.add(settings, trimmed(rest.substr(0, sign)),
              trimmed(after.substr(0, next), cell_padding));
    rest = trimmed(after.substr(next), cell_padding);
  }
}

}  // namespace catmouse::formats
