#pragma once

/// Finds the lines that make up one board, in the forms that have a line for each row.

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

}  // namespace catmouse::formats
