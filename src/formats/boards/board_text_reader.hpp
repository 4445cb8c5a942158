#pragma once

#include <optional>

#include "formats/boards/input.hpp"

namespace catmouse::formats {

/// Reads one board of the program's own form, typed or saved from a spreadsheet.
std::optional<Board> read_board_text(Input& input);

}  // namespace catmouse::formats
