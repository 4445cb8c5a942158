#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace catmouse::formats {

/// Cuts one record of a CSV file into cells, without their quotes and the spaces around them.
/// Returns false if it ends inside quotes, so that the next line is part of it too.
bool split_csv(std::string_view record, char separator, std::vector<std::string>& cells);

/// A number as a spreadsheet may have saved it, such as "1.234,5" or "1 234", as a C program would
/// write it. `decimal_mark` settles what "1.000" means.
std::string plain_number(std::string_view cell, char decimal_mark);

/// Text as one cell of a CSV file, in quotes if it needs them. Text that a spreadsheet would run as
/// a formula gets an apostrophe in front, so write numbers without this.
std::string csv_cell(std::string_view text);

}  // namespace catmouse::formats
