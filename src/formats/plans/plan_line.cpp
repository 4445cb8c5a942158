#include "formats/plans/plan_line.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view separators = " \t,;|()[]{}<>\"'`*";
/// Arrows, dashes, bullets, curly quotes and spaces that word processors put in.
constexpr std::array<std::string_view, 12> wide_separators{"\u2192", "\u21d2", "\u2013", "\u2014",
                                                           "\u2022", "\u2018", "\u2019", "\u201c",
                                                           "\u201d", "\u00a0", "\u202f", "\uff0c"};

// The words by which a label is judged.
constexpr std::string_view route_words =
    "path paths route routes plan move moves step steps leap leaps jump jumps solution trajectory "
    "sequence";
constexpr std::string_view cat_words = "cat cats knight";
constexpr std::string_view prey_words = "mouse mice cheese cheeses food";
constexpr std::string_view catch_words = "catch catches catching caught capture captured captures";
constexpr std::string_view place_words = "goal target end ends final eaten size board grid";

std::string_view first_word(std::string_view text) {
  return text.substr(0, std::ranges::find_if_not(text, is_letter) - text.begin());
}

/// The telling words of one sentence of a label.
struct LabelWords {
  bool route = false;
  bool cat = false;
  /// As the subject, which it is not in "Path to the mouse" or "Mouse caught in these moves".
  bool prey = false;
  bool place = false;
  bool start = false;
  bool ends_with_at = false;
};

LabelWords words_of(std::string_view sentence) {
  LabelWords words;
  bool past_subject = false;
  while (!sentence.empty()) {
    const std::string_view word = first_word(sentence);
    sentence.remove_prefix(std::max<std::size_t>(word.size(), 1));
    if (word.empty()) continue;
    const bool catches = is_any_word(word, catch_words);
    past_subject |= catches || is_word(word, "to");
    words.prey |= !past_subject && is_any_word(word, prey_words);
    if (catches && !words.route) words.prey = false;
    words.route |= is_any_word(word, route_words);
    words.cat |= is_any_word(word, cat_words);
    words.place |= catches || is_any_word(word, place_words);
    words.start |= is_any_word(word, "start starts starting initial");
    words.ends_with_at = is_any_word(word, "at on");
  }
  return words;
}

/// The last sentence that says anything decides, as in "Mouse eaten! Moves:".
Label judge_label(std::string_view text) {
  while (!text.empty()) {
    const std::size_t start = text.find_last_of(".!") + 1;
    const LabelWords words = words_of(text.substr(start));
    if (words.prey && !words.cat) return words.route ? Label::mouse_moves : Label::places;
    if (words.place && (!words.route || words.ends_with_at)) return Label::places;
    if (words.route || (words.cat && !words.start)) return Label::cat_moves;
    if (words.start) return Label::start;
    text = text.substr(0, std::max<std::size_t>(start, 1) - 1);
  }
  return Label::unknown;
}

std::string_view without_comment(std::string_view line) {
  // "#N/A" and "#REF!" are a spreadsheet's broken cells.
  const std::size_t hash = line.find('#');
  const std::string_view tag = line.substr(std::min(hash, line.size()), 8);
  const bool is_broken_cell = tag.starts_with("#N/A") || tag.find_first_of("!?") < tag.find(' ');
  return trimmed(line.substr(0, std::min(line.find("//"), is_broken_cell ? line.size() : hash)));
}

/// Drops "Move 3:", "step 3", "3.", "3)" or "3:" from the start of a line.
std::string_view without_numbering(std::string_view line) {
  const std::string_view word = first_word(line);
  const std::string_view rest = trimmed(line.substr(word.size()));
  const std::string_view after = rest.substr(std::min(rest.find_first_not_of(digits), rest.size()));
  if (after.size() == rest.size() || after.starts_with(',')) return line;
  const bool has_mark = after.starts_with(':') || after.starts_with(')') ||
                        (after.starts_with('.') && after.size() > 1 && !is_digit(after[1]));
  if (is_any_word(word, "move step turn")) return after.substr(has_mark ? 1 : 0);
  return word.empty() && has_mark ? after.substr(1) : line;
}

/// The length of the punctuation between numbers that stands at an offset, or 0.
std::size_t separator_at(std::string_view line, std::size_t offset) {
  if (is_one_of(line[offset], separators) || is_one_of(line[offset], ":=")) return 1;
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
struct Token {
  std::string_view text;
  /// The punctuation before it.
  std::string_view gap;
  std::optional<int> number;
  std::optional<Axis> axis;

  bool follows(std::string_view marks) const { return gap.find_first_of(marks) != absent; }
};

/// Whether a word is the type in "Point[x=4" or "Cell { row: 5", given the text after it.
bool is_type_name(std::string_view word, std::string_view after) {
  const bool opens = after.starts_with(" {") || (!after.empty() && is_one_of(after[0], "([{"));
  return opens && is_letter(word.front()) && judge_label(word) == Label::unknown;
}

/// A part's name joins its number, and the names of types are dropped.
std::vector<Token> split(std::string_view line) {
  std::vector<Token> tokens;
  std::size_t gap = 0;
  for (std::size_t begin = 0, end = 0; begin < line.size(); begin = end) {
    end = begin + separator_at(line, begin);
    if (end > begin) continue;
    while (end < line.size() && separator_at(line, end) == 0) ++end;
    const std::string_view text = line.substr(begin, end - begin);
    if (is_type_name(text, line.substr(end))) continue;
    const std::optional<int> number = whole_number(text);
    if (const auto axis = number && !tokens.empty() && !tokens.back().number
                              ? part_named(tokens.back().text)
                              : std::nullopt) {
      tokens.back() = {text, tokens.back().gap, number, axis};
    } else {
      tokens.push_back({text, line.substr(gap, begin - gap), number});
    }
    gap = end;
  }
  return tokens;
}

bool is_long_word(const Token& token) { return first_word(token.text).size() >= 3; }

/// Whether a line is like "Expanded: 1,234" or "1,234 nodes", and so has a count and not a cell.
bool has_grouped_count(std::string_view line, std::span<const Token> tokens) {
  const std::size_t start = line.find_first_of(digits);
  if (start == absent || std::ranges::none_of(tokens, is_long_word)) return false;
  const std::string_view count = line.substr(start, line.find_last_of(digits) + 1 - start);
  return count.find(',') != absent && whole_number(count) && judge_label(line) == Label::unknown;
}

/// How many of the tokens are the line's label. All of them are, if it has no cell.
std::size_t label_length(std::span<const Token> tokens) {
  const auto pair = std::ranges::adjacent_find(tokens, [](const Token& left, const Token& right) {
    return left.number && right.number && (right.axis || !right.follows(":=([{"));
  });
  if (pair == tokens.end()) return tokens.size();
  // Between a colon and the first whole cell, a number is part of a mistyped one.
  auto colon = pair;
  while (colon != tokens.begin() && !colon->follows(":=")) --colon;
  if (colon != tokens.begin()) {
    return std::find_if(colon, pair, [](const Token& token) { return token.number; }) -
           tokens.begin();
  }
  return std::any_of(tokens.begin(), pair, is_long_word) ? pair - tokens.begin() : 0;
}

/// Of a line with no whole cell: whether it is like "NaN,4" or "4.6", and not prose or a count.
bool is_mistyped_cell(std::string_view line, std::span<const Token> tokens, bool is_numbered) {
  if (line.find_first_of(digits) == absent) return false;
  if (tokens.size() == 2 && tokens[1].follows(",;\t") && !tokens[1].follows(":=")) return true;
  if (std::ranges::any_of(tokens, is_long_word)) return false;
  if (is_numbered || tokens.empty()) return true;
  const bool is_count =
      (tokens.size() == 1 && !tokens[0].follows(",;")) || tokens.back().follows(":=");
  return !is_count || !tokens.back().number || tokens.back().axis;
}

bool is_claim(std::string_view line) {
  const std::size_t start = line.find_last_of(":=") + 1;
  const std::string_view said = trimmed(line.substr(start), " \t\"'`*.!,;");
  if (is_word(said.substr(0, 11), "no solution")) return true;
  if (!is_any_word(said, "none null [] () {}")) return false;
  return start == 0 || judge_label(line.substr(0, start)) == Label::cat_moves ||
         is_any_word(first_word(line), "answer output result");
}

/// With no colon or cell after them, words are a label only if they are few or name some moves.
Label label_of_prose(std::string_view line, std::span<const Token> tokens) {
  const Label label = judge_label(line);
  const std::string_view text = trimmed(line, separators);
  if (text.ends_with(':') || text.ends_with('=')) return label;
  if (label == Label::unknown || label == Label::start || line.find_first_of(digits) != absent)
    return Label::none;
  return label != Label::places || tokens.size() <= 2 ? label : Label::none;
}

}  // namespace

std::optional<Axis> part_named(std::string_view name) {
  if (is_any_word(name, "row r y")) return Axis::row;
  if (is_any_word(name, "col column c x")) return Axis::column;
  return std::nullopt;
}

PlanLine read_plan_line(std::string_view line) {
  const std::string_view whole = without_comment(line);
  line = without_numbering(whole);
  const bool is_numbered = line.size() < whole.size();
  PlanLine read{.is_numbered_move = is_numbered && is_letter(whole.front())};
  const std::vector<Token> tokens = split(line);
  if (!is_numbered && has_grouped_count(line, tokens)) return {.is_prose = true};
  std::size_t length = label_length(tokens);
  if (length == tokens.size()) {
    read.is_claim = is_claim(line);
    if (read.is_claim || tokens.empty()) return read;
    read.is_prose = !is_mistyped_cell(line, tokens, is_numbered);
    if (read.is_prose) {
      read.label = label_of_prose(line, tokens);
      return read;
    }
    length = 0;
  }
  if (length > 0) {
    const std::string_view last = tokens[length - 1].text;
    read.label = judge_label(line.substr(0, last.data() + last.size() - line.data()));
    read.names_one_cat = is_word(tokens[0].text, "cat") && length > 1 && tokens[1].number;
  }
  for (const Token& token : std::span(tokens).subspan(length)) {
    if (token.number) read.parts.push_back({*token.number, token.axis});
    if (!token.number && read.stray.empty()) read.stray = token.text;
  }
  return read;
}

}  // namespace catmouse::formats
