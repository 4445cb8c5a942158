#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace catmouse::formats {

/// What keeps a cell whole, though it holds a separator.
enum class Grouping : std::uint8_t {
  csv,    ///< Double quotes around it.
  names,  ///< Also single quotes around it, and brackets in it, as in "(0, 1)".
};

/// More than a row of any board or graph can have. The last cell holds all that is left.
inline constexpr std::size_t most_cells = 1 << 17;

/// Cuts a record into cells as they were typed, less the blanks around them. Every separator
/// counts, but ' ' stands for any run of blanks. Returns false if the record ends inside quotes.
bool split_cells(std::string_view record, char separator, std::vector<std::string_view>& cells,
                 Grouping grouping = Grouping::csv);

/// Whether such a cell is in quotes.
bool is_quoted(std::string_view cell, Grouping grouping = Grouping::csv);

/// What it says: without those quotes, and with one for each that is doubled within them.
std::string cell_text(std::string_view cell, Grouping grouping = Grouping::csv);

/// The line with '_' for each character of what keeps a cell whole.
std::string masked(std::string_view line, Grouping grouping);

/// The first of tab, semicolon and comma that separates a line, or else ' '. So "a;b;0,5" has a
/// decimal comma. A tab beside a comma or semicolon only pads it.
char separator_of(std::string_view line, Grouping grouping = Grouping::csv);

/// A number as a spreadsheet may have saved it, such as "1.234,5" or "1 234", as a C program would
/// write it. `decimal_mark` settles what "1.000" means.
std::string plain_number(std::string_view cell, char decimal_mark);

/// Text as one cell of a CSV file, in quotes if it needs them. Text that a spreadsheet would run as
/// a formula gets an apostrophe in front, so write numbers without this.
std::string csv_cell(std::string_view text);

}  // namespace catmouse::formats
