#pragma once

/// What one line of board text is, judged without its neighbours.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "formats/boards/input.hpp"

namespace catmouse::formats {

enum class LineKind : std::uint8_t {
  blank,
  comment,
  fence,       ///< A Markdown code fence.
  tabs,        ///< Only tabs: an empty row if the board's cells have tabs between, or else blank.
  separators,  ///< Only commas or semicolons, or spaces that are floor: an empty row.
  row,         ///< Cells, or mostly cells.
  map_header,  ///< The first line of a Moving AI map.
  setting,     ///< "name: value"
  words,       ///< Anything else: a title, or a row that went badly wrong.
};

struct TextLine {
  LineKind kind = LineKind::blank;
  /// As it was typed, less any comment.
  std::string text;
  std::int64_t number = 0;
};

TextLine classify_line(std::string_view line, const Input& input, std::int64_t number = 0);

/// The text without its cell_padding.
std::string without_padding(std::string_view text);

/// Adds what a line of the kind `setting` states. Throws InputError, with no place, if it cannot.
void add_settings_from(const TextLine& line, const SettingNames& names, Settings& settings);

/// Gives a board its grid and pieces, from rows in the usual letters. Where a space is floor, it
/// fills short ones with spaces. Throws InputError with the row's line, or GaveUp.
void draw_rows(Input& input, std::span<TextLine> rows, bool space_is_floor, Board& board);

}  // namespace catmouse::formats
