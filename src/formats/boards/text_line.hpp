#pragma once

/// What one line of board text is, judged without its neighbours.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/boards/input.hpp"

namespace catmouse::formats {

enum class LineKind : std::uint8_t {
  blank,
  comment,
  fence,       ///< A Markdown code fence.
  separators,  ///< Only tabs, commas or semicolons: an empty row of a spreadsheet.
  row,         ///< Cells, or mostly cells.
  map_header,  ///< The first line of a Moving AI map.
  setting,     ///< A setting, or what must have been meant as one.
  words,       ///< Anything else: a title, or a row that went badly wrong.
};

struct TextLine {
  LineKind kind = LineKind::blank;
  /// As it was typed, less any comment, and with the usual letters for a row's symbols.
  std::string text;
  std::int64_t number = 0;
};

TextLine classify_line(std::string_view line, const Input& input, std::int64_t number = 0);

/// The text without its cell_padding.
std::string without_padding(std::string_view text);

/// What stands between the runs of cell_padding, up to more parts than a row can have.
std::vector<std::string_view> split_at_padding(std::string_view text);

/// Adds what a line of the kind `setting` states. Throws InputError, with no place, if it cannot.
void add_settings_from(const TextLine& line, const SettingNames& names, Settings& settings);

}  // namespace catmouse::formats
