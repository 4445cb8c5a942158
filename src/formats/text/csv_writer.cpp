#include "formats/text/csv_writer.hpp"

#include "formats/text/words.hpp"

namespace catmouse::formats {

std::string csv_cell(std::string_view text) {
  const std::string_view visible = trimmed(text, " ");
  const bool formula = !visible.empty() && is_one_of(visible.front(), "=+-@\t\r\n");
  // Some spreadsheets split at semicolons and tabs, which would start a new and unguarded cell.
  const bool quote = text.find_first_of(",;\"\t\r\n") != std::string_view::npos;
  std::string cell = quote ? "\"" : "";
  if (formula) cell += '\'';
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  if (quote) cell += '"';
  return cell;
}

}  // namespace catmouse::formats
