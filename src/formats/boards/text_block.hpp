#pragma once

/// The forms that have a line for each row. One board's lines are found first, and then read.

#include <cstdint>
#include <optional>
#include <vector>

#include "formats/boards/input.hpp"
#include "formats/boards/text_line.hpp"

namespace catmouse::formats {

struct TextBlock {
  std::int64_t first_line = 0;
  Settings settings;
  /// The lines of words above the rows.
  std::vector<TextLine> titles;
  /// Never empty. A map's header is among them.
  std::vector<TextLine> rows;
};

/// The next block, or none at the end. Throws InputError after moving past a bad one.
std::optional<TextBlock> read_text_block(Input& input);

/// Warns that a title was skipped.
void warn_of_title(const Input& input, const TextLine& title);

/// Reads one board of the program's own form, typed or saved from a spreadsheet.
std::optional<Board> read_board_text(Input& input);

/// Reads one map of the Moving AI benchmarks. Settings may stand around it, as in board text.
std::optional<Board> read_moving_ai(Input& input);

/// Whether a line is one start and goal of a scenario file, which goes with a map.
bool is_scenario_line(std::string_view line);

/// Moves past such a file, and throws the InputError that says what it is.
[[noreturn]] void refuse_scenario(Input& input);

}  // namespace catmouse::formats
