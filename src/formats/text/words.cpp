#include "formats/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <locale>
#include <sstream>

#include "core/printable.hpp"

namespace catmouse::formats {
namespace {

/// "1,000" as "1000". Commas anywhere else stay, and so spoil the number.
std::string ungrouped(std::string_view text) {
  std::string digits(text);
  for (std::size_t end = digits.size(); end > 4 && digits[end - 4] == ','; end -= 4) {
    digits.erase(end - 4, 1);
  }
  return digits;
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = to_lower(letter);
  return lower;
}

std::string_view unquoted(std::string_view text) {
  const bool quoted = text.size() >= 2 && is_one_of(text[0], "\"'") && text.back() == text[0];
  return quoted ? text.substr(1, text.size() - 2) : text;
}

bool is_word(std::string_view text, std::string_view word) {
  return std::ranges::equal(text, word, {}, to_lower);
}

bool is_any_word(std::string_view text, std::string_view words) {
  while (!words.empty()) {
    if (is_word(text, take_until(words, ' '))) return true;
  }
  return false;
}

std::vector<NumberedLine> lines_of(std::string_view text) {
  std::vector<NumberedLine> lines;
  while (!text.empty()) lines.push_back({std::ssize(lines) + 1, take_until(text, '\n')});
  return lines;
}

std::string bare_name(std::string_view name) {
  std::string letters;
  for (const char letter : name) {
    if (!is_one_of(letter, "-_ \t")) letters += to_lower(letter);
    if (letters.size() == 15) break;
  }
  return letters;
}

template <>
std::optional<double> number_in<double>(std::string_view text) {
  // Some streams would also take "inf" and hexadecimal.
  if (text.empty() || text.find_first_not_of("0123456789.eE+-") != absent) return std::nullopt;
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double number = 0;
  return stream >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

std::string_view first_character(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xc0U) == 0x80) {
    ++length;
  }
  return text.substr(0, length);
}

std::string shown(std::string_view text) {
  constexpr int most_characters = 40;
  std::size_t length = 0;
  for (int count = 0; count < most_characters && length < text.size(); ++count) {
    length += first_character(text.substr(length)).size();
  }
  return fmt::format("'{}'{}", printable(text.substr(0, length)),
                     length == text.size() ? "" : " (cut short)");
}

std::optional<int> whole_number(std::string_view text) {
  if (const auto exact = number_in<int>(text)) return exact;
  const auto number = text.size() > 300 ? std::nullopt : number_in<double>(ungrouped(text));
  if (!number || *number != std::floor(*number)) return std::nullopt;
  using Range = std::numeric_limits<int>;
  return static_cast<int>(std::clamp<double>(*number, Range::min(), Range::max()));
}

}  // namespace catmouse::formats
