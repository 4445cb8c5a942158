#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "catmouse/grid.hpp"
#include "formats/boards/board_reader.hpp"

namespace catmouse::formats {

/// The cells that some text lists, as people type them or programs and spreadsheets print them.
///
/// Comments, bullets, labels and move numbers are passed over, and so are cells that a line repeats
/// from the one above. Lines of prose, or about the mice or the cheese, are skipped with a warning.
/// Anything that might be a mistyped cell is an InputError that names `file`.
std::vector<Cell> read_listed_cells(std::string_view text, const std::string& file,
                                    std::size_t cat_count, const WarningSink& warn);

}  // namespace catmouse::formats
