#include "formats/boards/json_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/text/words.hpp"

namespace catmouse::formats {

std::optional<Board> JsonReader::read() {
  if (damage_) {
    skip_damage(*std::exchange(damage_, std::nullopt));
    if (!is_midway()) return std::nullopt;
  }
  const bool was_midway = is_midway();
  skip_punctuation();
  if (text_.peek() == '\0' && array_line_ != 0) {
    throw InputError("the JSON array has no closing bracket",
                     {.line = std::exchange(array_line_, 0)});
  }
  if (text_.peek() == '\0' || (was_midway && !is_midway())) return std::nullopt;
  if (text_.peek() != '{') refuse_other_value();
  JsonBoard parsed = parse_json_board(input_, array_line_ == 0 ? 0 : 1);
  if (parsed.is_broken) {
    damage_ = {.fault = parsed.length, .indent = column_};
    const std::string next_board =
        "\n" + std::string(std::min<std::size_t>(column_, 80), ' ') + "{";
    if (text_.at_hand().substr(0, parsed.length).find(next_board) != std::string_view::npos) {
      throw InputError("the JSON object has no closing brace", {.line = text_.line()});
    }
  } else {
    text_.skip(parsed.length);
    on_used_line_ = true;
    ++column_;
  }
  parsed.error.throw_if_any();
  return std::move(parsed.board);
}

void JsonReader::refuse_other_value() {
  const Place place{.line = text_.line()};
  const std::string found = shown(text_.peek_line(0, 200));
  // A line by itself is one bad board, but an indented one is the rest of the object above.
  if (array_line_ == 0 && column_ == 0 && text_.peek() != '"') {
    text_.skip_line();
  } else {
    damage_ = {.indent = on_used_line_ && array_line_ == 0 ? 0 : column_};
  }
  throw InputError(fmt::format("expected a JSON object with a \"grid\", not {}", found), place);
}

/// Outside an array it stops after a line that it finishes, where another form may start.
void JsonReader::skip_punctuation() {
  for (;;) {
    const char next = text_.peek();
    if (next == '\n' || next == '\0' || text_.has(0, "//")) {
      const bool finished = std::exchange(on_used_line_, false) && array_line_ == 0;
      text_.skip_line();
      column_ = 0;
      if (finished || next == '\0') return;
      continue;
    }
    if (next == '[' && array_line_ == 0 && is_one_of(first_inside(), "{]/")) {
      array_line_ = text_.line();
    } else if (next == ']' && array_line_ != 0) {
      array_line_ = 0;
      on_used_line_ = true;
    } else if (!is_blank(next) && next != ',' && (next != ';' || !on_used_line_)) {
      return;
    }
    text_.skip(1);
    ++column_;
  }
}

/// Moves to the next board: an object that starts a line, indented no further than the broken one,
/// or that follows the fault on the same line of an array.
void JsonReader::skip_damage(Damage damage) {
  const std::int64_t first_line = text_.line();
  char previous = '{';
  text_.skip(1);
  on_used_line_ = false;
  for (std::size_t passed = 1; text_.peek() != '\0'; ++passed, text_.skip(1)) {
    const char next = text_.peek();
    const bool starts_line = previous == '\n' && column_ <= damage.indent;
    if (next == '{' && starts_line) return;
    const bool follows_fault = text_.line() == first_line && passed + 1 >= damage.fault;
    if (next == '{' && follows_fault && array_line_ != 0 && previous == ',') {
      if (first_inside() == '"') return;
    }
    if (previous == '\n' && next == '\n' && array_line_ == 0) return;
    column_ = next == '\n' ? 0 : column_ + 1;
    if (!is_blank(next)) previous = next;
  }
  // Whether the array was closed cannot be told, and the damage has had its error.
  array_line_ = 0;
}

}  // namespace catmouse::formats
