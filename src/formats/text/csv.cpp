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

/// Where the quotes that open a text close, if they do.
std::size_t closing_quote(std::string_view text) {
  std::size_t at = text.find(text.front(), 1);
  while (at < text.size() - 1 && text[at + 1] == text.front()) at = text.find(text.front(), at + 2);
  return at;
}

/// The same for a bracket.
std::size_t closing_bracket(std::string_view text) {
  const char closer = text.front() == '(' ? ')' : text.front() == '[' ? ']' : '}';
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == text.front()) ++depth;
    if (text[at] == closer && --depth == 0) return at;
  }
  return absent;
}

/// Finds the ends of what keeps a line's cells whole.
class Groups {
 public:
  explicit Groups(Grouping grouping) : grouping_(grouping) {}

  /// How far past its first character a group at the start of the text goes; 0 if none starts.
  std::size_t length(std::string_view text, bool starts_cell) {
    if (starts_cell && text.front() == '"') {
      const std::size_t end = closing_quote(text);
      is_open_ = end == absent;
      return std::min(end, text.size() - 1);
    }
    if (grouping_ == Grouping::csv) return 0;
    if (starts_cell && text.front() == '\'') {
      // An apostrophe may start a name too, as in 's-Hertogenbosch.
      const std::size_t end = closing_quote(text);
      return end != absent && (end + 1 == text.size() || is_one_of(text[end + 1], " \t,;:")) ? end
                                                                                             : 0;
    }
    const std::size_t end = is_one_of(text.front(), "([{") ? closing_bracket(text) : 0;
    // To look again for each further bracket would take quadratic time.
    if (end == absent) grouping_ = Grouping::csv;
    return end == absent ? 0 : end;
  }

  /// Whether the last double quote was never closed.
  bool is_open() const { return is_open_; }

 private:
  Grouping grouping_;
  bool is_open_ = false;
};

}  // namespace

bool split_cells(std::string_view record, char separator, std::vector<std::string_view>& cells,
                 Grouping grouping) {
  cells.clear();
  const bool by_blanks = separator == ' ';
  for (Groups groups(grouping);;) {
    record = trimmed(record, separator == '\t' ? " " : " \t");
    if (by_blanks && record.empty()) return true;
    std::size_t end = cells.size() + 1 < most_cells ? 0 : record.size();
    while (end < record.size() && !(by_blanks ? is_blank(record[end]) : record[end] == separator)) {
      end += groups.length(record.substr(end), end == 0) + 1;
    }
    cells.push_back(trimmed(record.substr(0, end)));
    if (end == record.size()) return !groups.is_open();
    record.remove_prefix(end + 1);
  }
}

bool is_quoted(std::string_view cell, Grouping grouping) {
  return (cell.starts_with('"') || (grouping == Grouping::names && cell.starts_with('\''))) &&
         closing_quote(cell) == cell.size() - 1;
}

std::string cell_text(std::string_view cell, Grouping grouping) {
  if (!is_quoted(cell, grouping)) return std::string(cell);
  std::string text;
  for (std::size_t at = 1; at + 1 < cell.size(); at += cell[at] == cell.front() ? 2 : 1) {
    text += cell[at];
  }
  return text;
}

std::string masked(std::string_view line, Grouping grouping) {
  std::string bare(line);
  Groups groups(grouping);
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool starts_cell = at == 0 || is_one_of(line[at - 1], " \t,;");
    const std::size_t length = groups.length(line.substr(at), starts_cell);
    if (length > 0) bare.replace(at, length + 1, length + 1, '_');
    at += length;
  }
  return bare;
}

char separator_of(std::string_view line, Grouping grouping) {
  const std::string text = masked(line, grouping);
  const std::string_view bare = text;
  if (const std::size_t tab = bare.find('\t'); tab != absent) {
    const std::size_t before = bare.find_last_not_of(" \t", tab) + 1;
    const std::string_view after = trimmed(bare.substr(tab));
    const bool pads =
        (before > 0 && is_one_of(bare[before - 1], ",;")) || after.find_first_of(",;") == 0;
    if (!pads) return '\t';
  }
  return bare.find(';') != absent ? ';' : bare.find(',') != absent ? ',' : ' ';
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
