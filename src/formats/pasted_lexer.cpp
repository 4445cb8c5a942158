#include "formats/pasted_lexer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/glyphs.hpp"
#include "formats/grid_builder.hpp"
#include "formats/settings.hpp"
#include "formats/words.hpp"

namespace catmouse::formats {
namespace {

constexpr std::size_t longest_word = 200;

constexpr auto openings = std::to_array<std::string_view>({"input", "example"});
constexpr auto remarks =
    std::to_array<std::string_view>({"output", "expected", "explanation", "constraints"});

bool in_word(char letter) {
  return is_letter(letter) || is_digit(letter) || is_one_of(letter, "_-");
}
bool in_value(char letter) { return in_word(letter) || is_one_of(letter, ".+"); }

}  // namespace

bool is_remark(std::string_view line) {
  line = trimmed(line, " \t*");
  return is_any_word(line.substr(0, line.find_first_of(" :")), remarks) || is_word(line, "true") ||
         is_word(line, "false");
}

PastedToken PastedLexer::next() {
  for (;;) {
    const Glyph glyph = glyph_at(text_, 0);
    const char first = glyph.typed;
    const std::int64_t line = text_.line();
    if (first == '\0') {
      previous_ = '\n';
      return {Kind::end, line};
    }
    if (first == '\n') return {end_line(), line};
    if (is_digit(first) || (is_one_of(first, "+-.") && is_digit(text_.peek(1)))) {
      return {read_number(), line};
    }
    if (is_letter(first)) return {read_word(), line};
    if (is_opener(first) && scan_grid(text_, 0, previous_ == '\n' || previous_ == 'g', grid_)) {
      previous_ = ',';
      in_remark_ = false;
      return {Kind::grid, line};
    }
    if (first == '/' && text_.peek(1) == '/') {
      text_.skip_line();
      previous_ = '\n';
      in_remark_ = false;
      return {Kind::line_end, line};
    }
    const bool stray = is_quote(first) && !in_remark_ && is_stray_row();
    text_.skip(glyph.length);
    if (stray) return {Kind::stray_row, line};
    if (first == '#' && is_blank(text_.peek())) in_remark_ = true;
    if (!is_blank(first) && !is_quote(first)) previous_ = first;
  }
}

PastedToken::Kind PastedLexer::end_line() {
  text_.skip(1);
  in_remark_ = false;
  name_before_comma_.clear();
  return std::exchange(previous_, '\n') == '\n' ? Kind::blank_line : Kind::line_end;
}

PastedToken::Kind PastedLexer::read_number() {
  text_.skip(read_while(0, in_value, value_));
  const char before = std::exchange(previous_, '0');
  if (in_remark_) return Kind::word;
  if (!second_name_.empty() && before == ',') {
    name_ = std::exchange(second_name_, {});
    return Kind::setting;
  }
  const char after = glyph_at(text_, after_blanks(0)).typed;
  const bool list_marker = before == '\n' && (value_.ends_with('.') || after == ')') &&
                           is_blank(text_.peek(after == ')' ? 1 : 0));
  const bool counts_words = is_letter(after) && before == '\n';
  if (is_one_of(before, ",;\n0") && !list_marker && !counts_words && after != ':') {
    return Kind::number;
  }
  previous_ = 'a';
  return Kind::word;
}

PastedToken::Kind PastedLexer::read_word() {
  std::size_t end = read_while(0, in_word, name_);
  // A name may be written as two words.
  if (text_.peek(end) == ' ' && name_.size() <= 5 && is_letter(text_.peek(end + 1))) {
    const std::size_t second_end = read_while(end + 1, in_word, value_);
    if (find_setting(name_ + value_)) {
      name_ += value_;
      end = second_end;
    }
  }
  if (previous_ != ',') name_before_comma_.clear();
  previous_ = 'a';
  const bool opens_remark = is_any_word(name_, remarks);
  if (opens_remark || is_any_word(name_, openings)) {
    text_.skip(end);
    // In code, `expected = true` is one more variable among the jumps.
    if (name_.front() == to_lower(name_.front()) || text_.peek(after_blanks(0)) == '=') {
      return Kind::word;
    }
    in_remark_ = opens_remark;
    return Kind::heading;
  }
  return read_assignment(end);
}

/// Reads the `= 1`, `": 1`, ` := 1`, `' => 1` or `: int = 1` that may follow a name.
PastedToken::Kind PastedLexer::read_assignment(std::size_t offset) {
  text_.skip(offset);
  std::size_t at = 0;
  while (is_quote(glyph_at(text_, at).typed) || text_.peek(at) == '*')
    at += glyph_at(text_, at).length;
  at = after_blanks(at);
  const Glyph sign = glyph_at(text_, at);
  const std::string first_name = std::exchange(name_before_comma_, {});
  if (sign.typed == ',' && find_setting(name_)) name_before_comma_ = name_;
  const bool arrow = text_.has(at, "<-");
  if (!(is_one_of(sign.typed, ":=") || arrow) || text_.has(at, "==")) return Kind::word;
  at += arrow || text_.has(at, ":=") || text_.has(at, "=>") ? 2 : sign.length;
  if (is_word(name_, "grid")) {
    text_.skip(at);
    previous_ = 'g';
    in_remark_ = false;
    return Kind::word;
  }
  if (in_remark_ || (!find_setting(name_) && !resembled_setting(name_))) return Kind::word;

  at = after_blanks(at, true);
  while (is_quote(glyph_at(text_, at).typed) || text_.peek(at) == '*') {
    at = after_blanks(at + glyph_at(text_, at).length);
  }
  at = read_while(at, in_value, value_);
  if (const std::size_t second = after_blanks(at); sign.typed == ':' && text_.peek(second) == '=') {
    at = read_while(after_blanks(second + 1), in_value, value_);
  }
  if (!is_setting_value()) return Kind::word;
  if (!first_name.empty()) second_name_ = std::exchange(name_, first_name);
  const auto has_thousands = [&] {
    return text_.peek(at) == ',' && is_digit(text_.peek(at + 1)) && is_digit(text_.peek(at + 2)) &&
           is_digit(text_.peek(at + 3)) && second_name_.empty() && at < longest_word;
  };
  for (; has_thousands(); at += 4) value_ += text_.at_hand().substr(at, 4);
  if (value_.ends_with('.')) value_.pop_back();
  text_.skip(at);
  return Kind::setting;
}

/// Code also follows these names with types and variables: `catJump: int`, `catJump=catJump`.
bool PastedLexer::is_setting_value() const {
  if (value_.empty()) return false;
  if (!is_letter(value_.front())) return true;
  const auto setting = find_setting(name_);
  if (setting == Setting::game) return is_word(value_, "duel") || is_word(value_, "hunt");
  const bool is_jump = setting == Setting::cat_jump || setting == Setting::mouse_jump;
  return !is_jump && find_setting(value_) != resembled_setting(name_) &&
         resembled_setting(name_) != Setting::game;
}

bool PastedLexer::is_stray_row() {
  const std::size_t end = read_while(glyph_at(text_, 0).length, is_cell, value_);
  return value_.size() >= 3 && !trimmed(value_, ".").empty() &&
         is_quote(glyph_at(text_, end).typed);
}

std::size_t PastedLexer::after_blanks(std::size_t offset, bool line_ends_too) {
  for (;;) {
    const Glyph glyph = glyph_at(text_, offset);
    if (!is_blank(glyph.typed) && !(line_ends_too && glyph.typed == '\n')) return offset;
    offset += glyph.length;
  }
}

std::size_t PastedLexer::read_while(std::size_t offset, bool (*belongs)(char), std::string& into) {
  into.clear();
  for (; into.size() < longest_word && belongs(text_.peek(offset)); ++offset) {
    into += text_.peek(offset);
  }
  return offset;
}

}  // namespace catmouse::formats
