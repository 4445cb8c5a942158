#include "formats/text/csv.hpp"

#include <algorithm>

#include "formats/text/glyphs.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// Whether each `mark` in the number has exactly three digits after it, as in "12,345,678".
bool marks_thousands(std::string_view number, char mark) {
  if (number.starts_with('0')) return false;
  for (std::size_t at = number.find(mark); at != std::string_view::npos;
       at = number.find(mark, at + 1)) {
    const std::string_view after = number.substr(at + 1);
    if (std::ranges::find_if_not(after, is_digit) - after.begin() != 3) return false;
  }
  return number.find_first_of("eE") == std::string_view::npos;
}

}  // namespace

bool split_csv(std::string_view record, char separator, std::vector<std::string>& cells) {
  cells.assign(1, {});
  bool in_quotes = false;
  for (std::size_t at = 0; at < record.size(); ++at) {
    if (record[at] == separator && !in_quotes) {
      cells.emplace_back();
    } else if (in_quotes && record.substr(at).starts_with("\"\"")) {
      cells.back() += record[++at];
    } else if (record[at] == '"' && (in_quotes || trimmed(cells.back()).empty())) {
      in_quotes = !in_quotes;
    } else {
      cells.back() += record[at];
    }
  }
  for (std::string& cell : cells) cell = std::string(trimmed(cell));
  return !in_quotes;
}

std::string plain_number(std::string_view cell, char decimal_mark) {
  std::string number(trimmed(as_typed(cell), " '"));
  for (const char mark : {' ', '\'', decimal_mark == ',' ? '.' : ','}) {
    if (marks_thousands(number, mark)) std::erase(number, mark);
  }
  std::ranges::replace(number, ',', '.');
  return number;
}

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
