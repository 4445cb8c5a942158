#pragma once

/// The lines of one board: its rows, if its form has a line for each, and what stands around it.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "formats/boards/text_line.hpp"

namespace catmouse::formats {

struct TextBlock {
  /// 0 if it has nothing but blank lines and comments.
  std::int64_t first_line = 0;
  std::size_t length = 0;
  Settings settings;
  /// The lines of words above the rows.
  std::vector<TextLine> titles;
  /// A map's header is among them.
  std::vector<TextLine> rows;
  FirstError error;
};

/// Reads to the end of the next rows and their settings, or to `end_line` if that comes first.
TextBlock read_text_block(Input& input, std::int64_t end_line);

/// Takes the settings that start here, if a blank line or the end follows them.
void read_settings_below(Input& input, TextBlock& block);

/// Throws InputError for a line of words that states a rule or a place, or is a scenario's.
void require_mere_words(const Input& input, const TextLine& line, const Board& board);

/// The program's own form, typed or saved from a spreadsheet.
Board read_board_text(Input& input, TextBlock& block);

/// A map of the Moving AI benchmarks.
Board read_moving_ai(Input& input, TextBlock& block);

}  // namespace catmouse::formats
