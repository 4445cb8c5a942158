#pragma once

#include <string_view>
#include <vector>

#include "catmouse/grid.hpp"

namespace catmouse::formats {

/// The cells of "2,7", "(2, 7)" or "2 7; 3 9". Empty if the text has anything else.
std::vector<Cell> cells_in(std::string_view text);

/// The same for "[2, 7]" or "[[2, 7], [3, 9]]", where each cell has brackets of its own.
std::vector<Cell> listed_cells(std::string_view list);

}  // namespace catmouse::formats
