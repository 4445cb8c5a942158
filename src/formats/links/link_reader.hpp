#pragma once

#include <string_view>

#include "formats/boards/input.hpp"

namespace catmouse::formats {

/// Whether a line, or a long enough start of one, is a workbench's address or its fragment.
bool is_link(std::string_view line);

/// Reads the next line as a link, and gives the position that it shows, after any moves.
Board read_link(Input& input);

}  // namespace catmouse::formats
