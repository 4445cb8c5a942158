#include "formats/boards/json_reader.hpp"

#include <fmt/format.h>

#include <utility>

#include "formats/text/words.hpp"

namespace catmouse::formats {

std::optional<Board> JsonReader::read() {
  const bool was_midway = is_midway();
  if (std::exchange(is_damaged_, false)) skip_damage();
  do {
    if (was_midway && !is_midway()) return std::nullopt;
  } while (skip_punctuation());
  const std::int64_t line = text_.line();
  if (text_.peek() == '\0') {
    column_ = 0;
    if (array_line_ == 0) return std::nullopt;
    throw InputError("the JSON array has no closing bracket",
                     {.line = std::exchange(array_line_, 0)});
  }
  is_damaged_ = true;
  if (text_.peek() != '{') {
    throw InputError(fmt::format("expected a JSON object with a \"grid\", not {}",
                                 shown(text_.peek_line(0, 200))),
                     {.line = line});
  }
  JsonExtent object;
  Board board;
  FirstError error;
  error.attempt(line, [&] {
    object = find_json_object(text_, array_line_ == 0 ? 0 : 1);
    require_valid_json(text_, object, input_.memory);
    board = read_json_board(input_, {text_.at_hand().substr(0, object.length)});
  });
  if (object.is_closed) {
    is_damaged_ = false;
    text_.skip(object.length);
    ++column_;
    while (is_midway() && !text_.ready(1).empty() && skip_punctuation()) {
    }
  }
  error.throw_if_any();
  return board;
}

/// Moves past one mark that may stand between objects, if one does.
bool JsonReader::skip_punctuation() {
  const char next = text_.peek();
  if (next == '\n' || text_.has(0, "//")) {
    text_.skip_line();
    column_ = 0;
    return true;
  }
  if (next == '[' && array_line_ == 0 && is_one_of(text_.peek(text_.after(1, " \t\n")), "{]/")) {
    array_line_ = text_.line();
  } else if (next == ']' && array_line_ != 0) {
    array_line_ = 0;
  } else if (!is_one_of(next, " \t,;")) {
    return false;
  }
  text_.skip(1);
  ++column_;
  return true;
}

/// Moves to the next object: one that starts a line and is indented no further than the broken one,
/// or a grid's further on in the same line of an array. Outside an array, a blank line ends the
/// damage too, and a line by itself that is no object is one bad board.
void JsonReader::skip_damage() {
  while (array_line_ != 0 && text_.peek() != '\n' && text_.peek() != '\0') {
    const bool is_comma = text_.peek() == ',';
    text_.skip(1);
    if (is_comma && text_.has(text_.after(0, " "), R"({"grid")")) return;
  }
  const bool is_one_line = column_ == 0 && array_line_ == 0 && !is_one_of(text_.peek(), "{\"");
  const std::size_t indent = std::exchange(column_, 0);
  for (text_.skip_line(); !is_one_line && text_.peek() != '\0'; text_.skip_line()) {
    const std::size_t start = text_.after(0, " \t");
    const char first = text_.peek(start);
    if (first == '{' ? start <= indent : first == '\n' && array_line_ == 0) return;
  }
  // Whether the array was closed cannot be told, and the damage has had its error.
  array_line_ = 0;
}

}  // namespace catmouse::formats
