#include "formats/boards/pasted_lexer.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "formats/boards/grid_builder.hpp"
#include "formats/boards/setting_values.hpp"

namespace catmouse::formats {
namespace {

using enum PastedToken;

/// Spaces, quotes and Markdown's stars.
constexpr std::string_view wrapping = " \t*\"'`";

bool in_word(char letter) {
  return is_letter(letter) || is_digit(letter) || is_one_of(letter, "_-");
}

bool in_value(char letter) { return in_word(letter) || is_one_of(letter, ".+"); }

bool starts_number(Cursor cursor) {
  if (is_one_of(cursor.next(), "+-.")) cursor.take();
  return is_digit(cursor.next());
}

/// Where the value starts in the `= 1`, `": 1`, ` := 1` or `' => 1` that may follow a name.
std::optional<Cursor> after_sign(const Cursor& cursor) {
  Cursor sign = cursor.after(wrapping);
  if (sign.skip("<-") || sign.skip(":=") || sign.skip("=>")) return sign;
  if (sign.skip("==") || !is_one_of(sign.take(), ":=")) return std::nullopt;
  return sign;
}

/// Takes all of `10**3`, `2 * n` and `leaps:1,0/0,1`, so that none is read as its first digits.
/// `joiners` are what else, besides operators, ties more digits to a number.
std::string take_value(Cursor& cursor, std::string_view joiners) {
  std::string value(cursor.take_while(in_value));
  while (!value.empty() && value.size() < 1000) {
    Cursor ahead = cursor;
    std::string link;
    while (link.size() < 8 &&
           (is_one_of(ahead.next(), " *+-^</:") || is_one_of(ahead.next(), joiners)))
      link += ahead.take();
    const bool is_sum = trimmed(link) == "*" || trimmed(link) == "+";
    const bool joins = is_digit(ahead.next()) ? !joiners.empty() || !trimmed(link).empty()
                                              : is_sum && is_letter(ahead.next());
    if (!joins || link.find("//") != absent || link.find("/*") != absent) break;
    value.append(link).append(ahead.take_while(in_value));
    cursor.move_to(ahead);
  }
  if (value.ends_with('.')) value.pop_back();
  return value;
}

/// Takes a list of numbers, such as leaps or cells, if one starts here.
std::string take_numbers(Cursor& cursor) {
  Cursor ahead = cursor;
  std::string list;
  for (int depth = 0; list.size() < 4000 && (list.empty() || depth > 0); list += ahead.take()) {
    if (!is_one_of(ahead.next(), "0123456789-+, \t\n[]{}()")) break;
    depth += is_opener(ahead.next()) ? 1 : is_closer(ahead.next()) ? -1 : 0;
  }
  if (std::ranges::none_of(list, is_digit)) return {};
  cursor.move_to(ahead);
  return list;
}

}  // namespace

PastedToken PastedLexer::next() {
  Cursor cursor = Cursor{input_}.after(" \t");
  if (at_line_start() && cursor.at > 0) indent_ = cursor.at;
  input_.text.skip(std::exchange(cursor.at, 0));
  const char first = cursor.next();
  if (first == '\0') {
    end_line();
    return end;
  }
  if (is_opener(first)) {
    const PastedList list = list_at(cursor, at_line_start() || previous_ == 'g');
    if (list != PastedList::none) return list == PastedList::grid ? grid : graph;
  }
  if (first == '\n' || (quote_ == '\0' && cursor.starts_comment())) {
    const bool is_empty = first == '\n' && at_line_start();
    input_.text.skip_line();
    end_line();
    return is_empty ? blank_line : line_end;
  }
  const PastedToken token = starts_number(cursor) ? read_number(cursor)
                            : is_letter(first)    ? read_word(cursor)
                                                  : read_mark(cursor);
  input_.text.skip(cursor.at);
  return token;
}

void PastedLexer::pass_list(PastedToken list) {
  forget_grid();
  // C++ needs no sign: `vector<string> rows{`.
  if (previous_ == 'a') assigned_.push_back(words_.back());
  if (list == grid) {
    grid_names_.swap(assigned_);
    await_jumps();
  }
  assigned_.clear();
  previous_ = 'l';
  line_has_words_ = true;
  in_explanation_ = false;
}

void PastedLexer::forget_grid() {
  grid_names_.clear();
  awaited_.clear();
}

void PastedLexer::end_line() {
  if (!is_one_of(previous_, ":=g")) assigned_.clear();
  before_comma_ = nullptr;
  line_has_words_ = in_explanation_ = false;
  indent_ = 0;
  quote_ = '\0';
  previous_ = '\n';
}

void PastedLexer::await_jumps() {
  static const Setting* const cat_jump = setting_of(GameKind::duel, "cat-jump");
  static const Setting* const mouse_jump = setting_of(GameKind::duel, "mouse-jump");
  awaited_ = {mouse_jump, cat_jump};
}

void PastedLexer::pass_quote(char quote) {
  if (quote_ == '\0' || quote_ == quote) quote_ = quote_ == quote ? '\0' : quote;
}

PastedToken PastedLexer::read_mark(Cursor& cursor) {
  const char mark = cursor.take();
  Cursor ahead = cursor;
  if (is_quote(mark)) {
    const bool is_apostrophe = mark == '\'' && previous_ == 'a' && words_.back().size() > 1;
    if (quote_ != '\0' || !is_apostrophe) pass_quote(mark);
    if (at_line_start()) previous_ = mark;
    const std::string& row = found_.value = ahead.take_while(is_cell);
    // Code that looks at cells has the likes of `cell in "MCF"`.
    const bool is_row = row.size() >= 3 && !trimmed(row, ".").empty() && is_quote(ahead.take()) &&
                        (previous_ != 'a' || ahead.next() == ',');
    return is_row && !in_explanation_ ? stray_row : other;
  }
  // The brackets of `List.of(...)` and `.to_vec()` are still part of how the grid is written.
  const bool ends_grid = previous_ == 'l' || (at_line_start() && awaited_.size() == 2);
  if (ends_grid && (is_closer(mark) ||
                    (mark == '.' && !ahead.take_while(in_word).empty() && ahead.skip("()")))) {
    cursor.move_to(ahead);
    previous_ = 'l';
    return other;
  }
  is_one_of(mark, ",;") ? assigned_.clear() : awaited_.clear();
  if (is_one_of(mark, ":=<") && !words_.empty() && assigned_.size() < 8)
    assigned_.push_back(words_.back());
  previous_ = mark;
  return mark == '}' ? divider : other;
}

PastedToken PastedLexer::read_number(Cursor& cursor) {
  found_.value = take_value(cursor, "");
  line_has_words_ = true;
  // Prose may start with a number: "2. Next", "2) Next", "2: Next" or "2 cats".
  const bool is_prose =
      cursor.next() == ':' || (at_line_start() && is_letter(cursor.after(") \t").next()));
  previous_ = '0';
  if (is_prose) awaited_.clear();
  if (awaited_.empty()) return other;
  found_.setting = awaited_.back();
  found_.name = found_.setting->name;
  awaited_.pop_back();
  return jump;
}

PastedToken PastedLexer::read_word(Cursor& cursor) {
  awaited_.clear();
  if (previous_ != ',') before_comma_ = nullptr;
  if (!std::exchange(line_has_words_, true) && read_label(cursor)) return named;
  if (std::exchange(previous_, 'a') != 'a') words_.clear();
  if (words_.size() == 3) words_.erase(words_.begin());
  const std::string_view word = words_.emplace_back(cursor.take_while(in_word));
  const char after = cursor.after(" \t").next();
  if (after == ',') {
    before_comma_ = input_.names.find(word);
    if (std::ranges::count(grid_names_, word) == 0 || !starts_number(cursor.after(", \t\n")))
      return other;
    await_jumps();
    return call;
  }
  const bool is_heading =
      word == "Input" || word == "Output" || word == "Example" || word == "Explanation";
  if (!is_heading || quote_ != '\0' || after == '=') return read_assignment(cursor) ? named : other;
  in_explanation_ = word == "Explanation";
  return divider;
}

/// A setting that starts its line needs no sign.
bool PastedLexer::read_label(Cursor& cursor) {
  const std::string_view line = input_.text.peek_line(0, 40);
  const auto [setting, rest] = input_.names.leading(line);
  if (setting == nullptr || (!rest.empty() && !is_blank(rest.front()))) return false;
  found_ = {setting, std::string(setting->name)};
  const Cursor start{input_, line.size() - rest.size()};
  return !after_sign(start) && read_value(cursor, start);
}

bool PastedLexer::read_assignment(Cursor& cursor) {
  const std::optional<Cursor> start = after_sign(cursor);
  if (!start) {
    // As in `--turn-limit 3`.
    found_ = {input_.names.find(words_.back()), words_.back()};
    Cursor value = cursor.after(" \t");
    return found_.setting != nullptr && !in_explanation_ &&
           is_value_of(*found_.setting, take_value(value, ",")) && read_value(cursor, cursor);
  }
  if (is_word(words_.back(), "grid") || is_word(words_.back(), "graph")) {
    assigned_ = {words_.back()};
    previous_ = 'g';
    if (is_quote(cursor.next())) pass_quote(cursor.next());
  } else if (in_explanation_ || !find_name()) {
    return false;
  } else if (before_comma_ != nullptr && found_.setting != nullptr &&
             starts_number(start->after(" \t"))) {
    awaited_ = {found_.setting, std::exchange(before_comma_, nullptr)};
  } else {
    return read_value(cursor, *start);
  }
  cursor.move_to(*start);
  return false;
}

/// A name may be written as several words, and Go puts a type after it.
bool PastedLexer::find_name() {
  const SettingNames& names = input_.names;
  auto& [setting, name, value] = found_;
  for (const bool exact : {true, false}) {
    for (auto first = words_.begin(); first != words_.end(); ++first) {
      name = *first;
      for (auto word = first + 1; word != words_.end(); ++word) name.append(" ").append(*word);
      setting = exact ? names.find(name) : names.resembled(name);
      if (setting != nullptr || (exact && names_pieces(name))) return true;
    }
    if (words_.size() < 2) continue;
    name = words_.end()[-2];
    setting = names.find(name);
    if (setting != nullptr && setting != &game_setting()) return true;
  }
  return false;
}

bool PastedLexer::read_value(Cursor& cursor, Cursor start) {
  std::string& value = found_.value;
  const auto take = [&] {
    start.move_to(start.after(" \t\n").after(wrapping));
    value = is_opener(start.next()) ? take_numbers(start) : take_value(start, ",'");
  };
  const auto is_a_word = [&] { return value.empty() || is_letter(value.front()); };
  take();
  // What was taken may be a type, as in `cat_jump: i32 = 1`.
  if (Cursor sign = start.after(" \t"); is_a_word() && sign.take() == '=') {
    start.move_to(sign);
    take();
  }
  // Code also follows these names with types and variables: `catJump: int`, `lazy=lazy`.
  const Setting* setting = found_.setting;
  if (is_a_word() &&
      (setting == nullptr || setting->required || input_.names.find(value) == setting))
    return false;
  while (cursor.at < start.at) {
    if (const char letter = cursor.take(); is_quote(letter)) pass_quote(letter);
  }
  previous_ = '0';
  return true;
}

}  // namespace catmouse::formats
