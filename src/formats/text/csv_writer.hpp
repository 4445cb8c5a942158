#pragma once

#include <string>
#include <string_view>

namespace catmouse::formats {

/// Text as one cell of a CSV file, in quotes if it needs them. Text that a spreadsheet would run as
/// a formula gets an apostrophe in front, so write numbers without this.
std::string csv_cell(std::string_view text);

}  // namespace catmouse::formats
