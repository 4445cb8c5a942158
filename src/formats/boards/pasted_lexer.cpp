#include "formats/boards/pasted_lexer.hpp"

#include <algorithm>
#include <utility>

#include "formats/boards/grid_builder.hpp"
#include "formats/text/glyphs.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

constexpr std::size_t longest_word = 200;

constexpr std::string_view remarks = "output expected explanation constraints";

/// Spaces, quotes and Markdown's stars.
constexpr std::string_view wrapping = " \t*\"'`";

bool in_word(char letter) {
  return is_letter(letter) || is_digit(letter) || is_one_of(letter, "_-");
}
bool in_value(char letter) { return in_word(letter) || is_one_of(letter, ".+"); }

bool starts_number(TextReader& text) {
  return is_digit(text.peek(is_one_of(text.peek(), "+-.") ? 1 : 0));
}

}  // namespace

bool is_remark(std::string_view line) {
  line = trimmed(line, " \t*");
  return is_any_word(line.substr(0, line.find_first_of(" :")), remarks) ||
         is_any_word(line, "true false");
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
    if (first == '\n') {
      text_.skip(1);
      return {end_line(), line};
    }
    if (starts_number(text_)) return {read_number(), line};
    if (is_letter(first)) return {read_word(), line};
    if (is_opener(first)) {
      grid_ = scan_grid(input_, 0, previous_ == '\n' || previous_ == 'g');
      if (grid_) return {start_grid(), line};
    }
    if (quote_ == '\0' && starts_comment(text_, 0)) {
      text_.skip_line();
      end_line();
      return {Kind::line_end, line};
    }
    const bool stray = is_quote(first) && !in_remark_ && is_stray_row();
    text_.skip(glyph.length);
    if (!is_blank(first)) pass_mark(first);
    if (stray) return {Kind::stray_row, line};
  }
}

void PastedLexer::forget_grid() {
  grid_names_ = {};
  function_.clear();
  places_left_ = 0;
}

PastedToken::Kind PastedLexer::end_line() {
  in_remark_ = false;
  quote_ = '\0';
  name_before_comma_.clear();
  if (!is_one_of(previous_, ":=g")) assigned_ = {};
  return std::exchange(previous_, '\n') == '\n' ? Kind::blank_line : Kind::line_end;
}

PastedToken::Kind PastedLexer::start_grid() {
  forget_grid();
  grid_names_ = std::exchange(assigned_, {});
  // C++ needs no sign: `vector<string> rows{`.
  if (grid_names_[1].empty() && previous_ == 'a') grid_names_[1] = name_;
  word_before_name_.clear();
  places_left_ = 2;
  previous_ = ',';
  in_remark_ = false;
  return Kind::grid;
}

void PastedLexer::pass_mark(char mark) {
  if (is_quote(mark)) {
    const bool is_apostrophe = mark == '\'' && previous_ == 'a' && name_.size() > 1;
    if (mark == quote_ || (quote_ == '\0' && !is_apostrophe)) quote_ = mark == quote_ ? '\0' : mark;
    return;
  }
  // The brackets of `List.of(...)` and `.to_vec()` are still part of how the grid is written.
  const bool ends_grid = places_left_ == 2 && word_before_name_.empty();
  if (mark == '.' && ends_grid) {
    const std::size_t end = read_while(0, in_word, value_);
    if (text_.has(end, "()")) return text_.skip(end + 2);
  }
  if (!is_one_of(mark, ",;") && !(is_closer(mark) && ends_grid)) places_left_ = 0;
  if (is_one_of(mark, ",;")) assigned_ = {};
  if (mark == ':') assigned_[0] = name_;
  if (mark == '=' || (mark == '-' && previous_ == '<')) assigned_[1] = name_;
  previous_ = mark;
}

PastedToken::Kind PastedLexer::read_number() {
  text_.skip(read_rest_of_number(read_while(0, in_value, value_), false));
  const char before = std::exchange(previous_, '0');
  if (!second_name_.empty() && before == ',') {
    name_ = std::exchange(second_name_, {});
    return Kind::setting;
  }
  // Prose may start with a number: "2. Next", "2) Next", "2: Next" or "2 cats".
  const char after = glyph_at(text_, after_any(0)).typed;
  const bool list_marker =
      (value_.ends_with('.') || after == ')') && is_blank(text_.peek(after == ')' ? 1 : 0));
  const bool is_prose = after == ':' || (before == '\n' && (list_marker || is_letter(after)));
  if (places_left_ == 0 || is_prose) {
    places_left_ = 0;
    return Kind::word;
  }
  --places_left_;
  function_ = word_before_name_;
  return Kind::number;
}

PastedToken::Kind PastedLexer::read_word() {
  const std::string word_before = name_;
  std::size_t end = read_while(0, in_word, name_);
  // A name may be written as two words.
  if (text_.peek(end) == ' ' && name_.size() <= 5 && is_letter(text_.peek(end + 1))) {
    const std::size_t second_end = read_while(end + 1, in_word, value_);
    if (names_.find(name_ + value_)) {
      name_ += value_;
      end = second_end;
    }
  }
  if (previous_ != ',') name_before_comma_.clear();
  const bool starts_line = std::exchange(previous_, 'a') == '\n';
  text_.skip(end);
  const bool passes_grid = std::ranges::find(grid_names_, name_) != grid_names_.end() &&
                           text_.peek(after_any(0)) == ',' &&
                           (function_.empty() || function_ == word_before);
  places_left_ = passes_grid ? 2 : 0;
  if (passes_grid) word_before_name_ = word_before;
  const bool opens_remark = is_any_word(name_, remarks);
  if (opens_remark || is_any_word(name_, "input example")) {
    // In code, `expected = true` is one more variable among the jumps.
    const bool is_code = quote_ != '\0' || name_.front() == to_lower(name_.front()) ||
                         text_.peek(after_any(0)) == '=';
    if (is_code) return Kind::word;
    in_remark_ = opens_remark;
    return Kind::heading;
  }
  return read_assignment(starts_line);
}

/// Where the value starts in the `= 1`, `": 1`, ` := 1` or `' => 1` that may follow a name.
std::optional<std::size_t> PastedLexer::after_sign() {
  const std::size_t at = after_any(0, wrapping);
  if (text_.has(at, "<-") || text_.has(at, ":=") || text_.has(at, "=>")) return at + 2;
  const Glyph sign = glyph_at(text_, at);
  if (!is_one_of(sign.typed, ":=") || text_.has(at, "==")) return std::nullopt;
  return at + sign.length;
}

PastedToken::Kind PastedLexer::read_assignment(bool starts_line) {
  const std::string first_name = std::exchange(name_before_comma_, {});
  std::optional<std::size_t> start = after_sign();
  if (start && is_word(name_, "grid")) {
    text_.skip(*start);
    previous_ = 'g';
    assigned_[0] = name_;
    in_remark_ = false;
    return Kind::word;
  }
  if (!start && names_.find(name_) && names_.find(name_) != &game_setting()) {
    if (text_.peek(after_any(0)) == ',') name_before_comma_ = name_;
    // A label needs no sign.
    if (starts_line && is_digit(text_.peek(after_any(0, " \t\n")))) start = 0;
  }
  if (!start || in_remark_ || !names_.resembled(name_)) return Kind::word;
  const std::size_t end = read_value(*start, !first_name.empty());
  if (!is_setting_value()) return Kind::word;
  if (!first_name.empty()) second_name_ = std::exchange(name_, first_name);
  text_.skip(end);
  return Kind::setting;
}

std::size_t PastedLexer::read_value(std::size_t offset, bool is_first_of_two) {
  offset = read_while(after_any(after_any(offset, " \t\n"), wrapping), in_value, value_);
  const bool was_type = !value_.empty() && is_letter(value_.front());
  if (const std::size_t sign = after_any(offset); was_type && text_.peek(sign) == '=') {
    offset = read_while(after_any(sign + 1), in_value, value_);
  }
  offset = read_rest_of_number(offset, !is_first_of_two);
  if (value_.ends_with('.')) value_.pop_back();
  return offset;
}

/// Takes all of `10**3` and `1 << 3`, and of `1,000` and `1 000` where the number is known to be
/// `alone`, so that none is read as its first digits.
std::size_t PastedLexer::read_rest_of_number(std::size_t offset, bool alone) {
  std::string more;
  while (value_.size() < longest_word) {
    const std::size_t digits = text_.after(offset, " *+^<");
    const bool is_sum = digits > offset && digits > after_any(offset);
    if (!is_sum && !(alone && is_one_of(text_.peek(offset), ", '"))) break;
    const std::size_t end = read_while(is_sum ? digits : offset + 1, is_digit, more);
    if (is_sum ? more.empty() : more.size() != 3) break;
    value_ += text_.at_hand().substr(offset, end - offset);
    offset = end;
  }
  return offset;
}

/// Code also follows these names with types and variables: `catJump: int`, `catJump=catJump`.
bool PastedLexer::is_setting_value() const {
  if (value_.empty()) return false;
  if (!is_letter(value_.front())) return true;
  const Setting* setting = names_.find(name_);
  if (setting == &game_setting()) return is_any_word(value_, "duel hunt pursuit");
  const bool is_jump = setting != nullptr && setting->required;
  return !is_jump && names_.find(value_) != names_.resembled(name_) &&
         names_.resembled(name_) != &game_setting();
}

bool PastedLexer::is_stray_row() {
  const std::size_t end = read_while(glyph_at(text_, 0).length, is_cell, value_);
  const Glyph closer = glyph_at(text_, end);
  // Code that looks at cells has the likes of `cell in "MCF"`.
  return value_.size() >= 3 && !trimmed(value_, ".").empty() && is_quote(closer.typed) &&
         (previous_ != 'a' || text_.peek(end + closer.length) == ',');
}

std::size_t PastedLexer::after_any(std::size_t offset, std::string_view letters) {
  while (is_one_of(glyph_at(text_, offset).typed, letters))
    offset += glyph_at(text_, offset).length;
  return offset;
}

std::size_t PastedLexer::read_while(std::size_t offset, bool (*belongs)(char), std::string& into) {
  into.clear();
  for (; into.size() < longest_word && belongs(text_.peek(offset)); ++offset) {
    into += text_.peek(offset);
  }
  return offset;
}

}  // namespace catmouse::formats
