#pragma once

#include <array>
#include <string_view>

#include "formats/runs/run_csv.hpp"

namespace catmouse::formats {

/// A row's cells, in the order of run_columns.
using RunRow = std::array<std::string_view, run_columns.size()>;

/// Throws InputError, naming the column, for a bad cell. The decimal mark is the one in `seconds`,
/// or `usual_mark` if that has none.
lab::Run parse_run(const RunRow& row, char usual_mark);

}  // namespace catmouse::formats
