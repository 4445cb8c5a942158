#pragma once

/// The workbench's links, as docs/workbench.md defines them. People keep links, so each version
/// must be read the same way for good.

#include <string_view>

#include "formats/boards/input.hpp"

namespace catmouse::formats {

/// Whether a line, or a long enough start of one, is an address that ends in the workbench's
/// fragment, or is that fragment alone.
bool is_link(std::string_view line);

/// Reads the next line as a link, and gives the board on which its game starts.
Board read_link(Input& input);

}  // namespace catmouse::formats
