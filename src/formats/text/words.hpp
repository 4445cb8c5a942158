#pragma once

/// Small helpers for reading text. None of them depends on the locale.

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace catmouse::formats {

/// What a search of some text gives when it finds nothing.
inline constexpr auto absent = std::string_view::npos;

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

constexpr char to_lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr bool is_letter(char letter) { return to_lower(letter) >= 'a' && to_lower(letter) <= 'z'; }

constexpr bool is_blank(char letter) { return letter == ' ' || letter == '\t'; }

constexpr bool is_one_of(char letter, std::string_view letters) {
  for (const char other : letters) {
    if (letter == other) return true;
  }
  return false;
}

/// The text without any of the `padding` characters at either end.
constexpr std::string_view trimmed(std::string_view text, std::string_view padding = " \t") {
  while (!text.empty() && is_one_of(text.front(), padding)) text.remove_prefix(1);
  while (!text.empty() && is_one_of(text.back(), padding)) text.remove_suffix(1);
  return text;
}

/// Takes what comes before the next separator off the front of the text, and the separator too.
constexpr std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

std::string lower_case(std::string_view text);

/// The text without the straight quotes around it, if it has them.
std::string_view unquoted(std::string_view text);

/// Whether the text is `word`, which is in lower case, whatever the text's own case.
bool is_word(std::string_view text, std::string_view word);

/// The same, for any of some words with single spaces between them.
bool is_any_word(std::string_view text, std::string_view words);

/// Whether a line, with no indentation, opens or closes a block of code in Markdown.
constexpr bool is_fence(std::string_view line) {
  return line.starts_with("```") || line.starts_with("~~~");
}

struct NumberedLine {
  /// From 1.
  std::int64_t number = 0;
  std::string_view text;
};

std::vector<NumberedLine> lines_of(std::string_view text);

/// The letters, hyphens, underscores and spaces that a text starts with.
constexpr std::string_view leading_name(std::string_view text) {
  const auto in_name = [](char letter) { return is_letter(letter) || is_one_of(letter, "-_ \t"); };
  return text.substr(0, std::ranges::find_if_not(text, in_name) - text.begin());
}

/// A name in lower case, without hyphens, underscores or spaces. One that is longer than any name
/// of ours is cut.
std::string bare_name(std::string_view name);

/// The number that is the whole of the text, as a C program would write it.
template <typename Number>
std::optional<Number> number_in(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

/// Not every standard library has from_chars for a double.
template <>
std::optional<double> number_in<double>(std::string_view text);

/// The first character of some UTF-8 text.
std::string_view first_character(std::string_view text);

/// Users' text as it is put in a message: in quotes, cut short, and safe to show on a terminal.
std::string shown(std::string_view text);

/// A whole number, also when written as "+2", "2.0", "1e3" or "1,000". One that an int cannot hold
/// becomes the nearest that it can.
std::optional<int> whole_number(std::string_view text);

}  // namespace catmouse::formats
