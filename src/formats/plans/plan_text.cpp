#include "formats/plans/plan_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view separators = " \t,;|()[]{}<>\"'`=*";
/// Arrows, dashes, bullets, curly quotes and spaces that word processors put in.
constexpr std::array<std::string_view, 12> wide_separators{"\u2192", "\u21d2", "\u2013", "\u2014",
                                                           "\u2022", "\u2018", "\u2019", "\u201c",
                                                           "\u201d", "\u00a0", "\u202f", "\uff0c"};

std::string_view without_comment(std::string_view line) {
  // "#N/A" and "#REF!" are a spreadsheet's broken cells.
  const std::size_t hash = line.find('#');
  const std::string_view tag = line.substr(std::min(hash, line.size()), 8);
  const bool is_broken_cell = tag.starts_with("#N/A") || tag.find_first_of("!?") < tag.find(' ');
  return trimmed(line.substr(0, std::min(line.find("//"), is_broken_cell ? line.size() : hash)));
}

std::size_t word_length(std::string_view text) {
  return std::ranges::find_if_not(text, is_letter) - text.begin();
}

/// Drops "Move 3:", "step 3", "3.", "3)", "3:", "Path:" or "plan =" from the start of a line.
std::string_view without_label(std::string_view line) {
  const std::string_view word = line.substr(0, word_length(line));
  const std::string_view rest = trimmed(line.substr(word.size()));
  const std::size_t number_length = std::min(rest.find_first_not_of(digits), rest.size());
  const std::string_view after = rest.substr(number_length);
  if (number_length == 0) {
    const std::size_t end = line.find_first_of(":=");
    return !word.empty() && end < line.find_first_of(digits) ? line.substr(end + 1) : line;
  }
  if (is_word(word, "move") || is_word(word, "step") || is_word(word, "turn")) {
    return after.substr(after.starts_with(':') || after.starts_with('.') ? 1 : 0);
  }
  const bool numbered = after.starts_with(':') || after.starts_with(')') ||
                        (after.starts_with('.') && after.size() > 1 && !is_digit(after[1]));
  return word.empty() && numbered ? after.substr(1) : line;
}

/// The length of the punctuation between numbers that stands at an offset, or 0.
std::size_t separator_at(std::string_view line, std::size_t offset) {
  if (is_one_of(line[offset], separators)) return 1;
  if (line[offset] == '-') {
    const bool before_digit = offset + 1 < line.size() && is_digit(line[offset + 1]);
    const bool after_digit = offset > 0 && is_digit(line[offset - 1]);
    return before_digit && !after_digit ? 0 : 1;
  }
  if (line[offset] == '.') return offset + 1 == line.size() ? 1 : 0;
  for (const std::string_view wide : wide_separators) {
    if (line.substr(offset).starts_with(wide)) return wide.size();
  }
  return 0;
}

/// What stands between the separators of a line.
struct Tokens {
  std::vector<int> numbers;
  /// The first that is not a number.
  std::string_view stray;
  int count = 0;
  bool has_word = false;
  bool has_pair = false;
};

Tokens split(std::string_view line) {
  Tokens tokens;
  bool after_number = false;
  for (std::size_t begin = 0, end = 0; begin < line.size(); begin = end) {
    end = begin + separator_at(line, begin);
    if (end > begin) continue;
    while (end < line.size() && separator_at(line, end) == 0) ++end;
    const std::string_view token = line.substr(begin, end - begin);
    const std::optional<int> number = whole_number(token);
    ++tokens.count;
    if (number) tokens.numbers.push_back(*number);
    if (!number && tokens.stray.empty()) tokens.stray = token;
    tokens.has_word |= word_length(token) >= 3;
    tokens.has_pair |= number && after_number;
    after_number = number.has_value();
  }
  return tokens;
}

/// Whether a line is words with no cell among them. "NaN,4" and "Move 3: two" are mistyped cells.
bool is_prose(std::string_view line) {
  const Tokens tokens = split(line);
  const auto has_any = [](std::string_view text, std::string_view letters) {
    return text.find_first_of(letters) != std::string_view::npos;
  };
  if (tokens.stray.empty() || tokens.has_pair) return false;
  if (!has_any(line, digits)) return true;
  const std::string_view label = line.substr(0, line.size() - without_label(line).size());
  const bool is_two_fields = tokens.count == 2 && has_any(trimmed(line, separators), ",;\t");
  return tokens.has_word && !is_two_fields && !has_any(label, digits);
}

/// Whether a line's label, such as "Mouse path:", says that its cells are not the cats' moves.
bool is_about_others(std::string_view line) {
  constexpr auto others = std::to_array<std::string_view>(
      {"mouse", "mice", "cheese", "food", "goal", "target", "capture", "caught", "end", "final"});
  std::string_view label = line.substr(0, line.size() - without_label(line).size());
  bool about_others = false;
  while (!label.empty()) {
    const std::string_view word = label.substr(0, word_length(label));
    if (is_word(word, "cat") || is_word(word, "cats")) return false;
    about_others = about_others || is_any_word(word, others);
    label.remove_prefix(std::max<std::size_t>(word.size(), 1));
  }
  return about_others;
}

/// Whether a line starts from where the last one ended, as in "(5,4) -> (4,6)". Cats that have no
/// leap repeat their cells too, but then never leave them.
bool restates_last_move(std::span<const Cell> earlier, std::span<const Cell> line,
                        std::size_t cat_count) {
  return earlier.size() >= cat_count && line.size() >= 2 * cat_count &&
         std::ranges::equal(earlier.last(cat_count), line.first(cat_count)) &&
         !std::ranges::equal(line.first(cat_count), line.subspan(cat_count, cat_count));
}

struct Row {
  std::int64_t line;
  std::vector<int> numbers;
};

/// Whether every row is a move's number, counting up from 0 or 1, and then whole cells.
bool has_number_column(const std::vector<Row>& rows) {
  if (rows.size() < 2) return false;
  int expected = rows.front().numbers.front() == 0 ? 0 : 1;
  return std::ranges::all_of(rows, [&](const Row& row) {
    return row.numbers.size() % 2 == 1 && row.numbers.size() > 1 && row.numbers[0] == expected++;
  });
}

std::vector<Row> read_rows(std::string_view text, const std::string& file,
                           const WarningSink& warn) {
  std::vector<Row> rows;
  for (std::int64_t number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    const std::string_view line = without_comment(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));

    if (is_prose(line) || is_about_others(line)) {
      if (warn) warn({{file, number}, fmt::format("skipped {}, which has no move", shown(line))});
      continue;
    }
    Tokens tokens = split(without_label(line));
    if (!tokens.stray.empty()) {
      throw InputError(
          fmt::format("expected cells such as 5,4 or (5, 4), but found {}", shown(tokens.stray)),
          {file, number});
    }
    if (!tokens.numbers.empty()) rows.push_back({number, std::move(tokens.numbers)});
  }
  return rows;
}

}  // namespace

std::vector<Cell> read_listed_cells(std::string_view text, const std::string& file,
                                    std::size_t cat_count, const WarningSink& warn) {
  const std::vector<Row> rows = read_rows(text, file, warn);
  const std::size_t first = has_number_column(rows) ? 1 : 0;
  std::vector<Cell> cells;
  for (const auto& [line, numbers] : rows) {
    if ((numbers.size() - first) % 2 != 0) {
      throw InputError(
          fmt::format("a cell is two numbers, such as 5,4, but this line has {}", numbers.size()),
          {file, line});
    }
    std::vector<Cell> listed;
    for (std::size_t index = first; index < numbers.size(); index += 2) {
      listed.push_back({numbers[index], numbers[index + 1]});
    }
    const std::size_t repeated = restates_last_move(cells, listed, cat_count) ? cat_count : 0;
    cells.insert(cells.end(), listed.begin() + repeated, listed.end());
  }
  if (cells.empty()) throw InputError("there is no plan here: expected cells such as 5,4", {file});
  return cells;
}

}  // namespace catmouse::formats
