#pragma once

/// Grids and graphs as any programming language or web page writes their lists.

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "formats/boards/input.hpp"
#include "formats/text/glyphs.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {

constexpr bool is_opener(char letter) { return is_one_of(letter, "[{("); }
constexpr bool is_closer(char letter) { return is_one_of(letter, "]})"); }
constexpr bool is_quote(char letter) { return is_one_of(letter, "\"'`"); }

/// A place in the unread text, which it sees as it was typed. A copy looks ahead.
struct Cursor {
  char next() const { return glyph_at(input.text, at).typed; }
  char take() {
    const Glyph glyph = glyph_at(input.text, at);
    at += glyph.length;
    lines_passed += glyph.typed == '\n' ? 1 : 0;
    return glyph.typed;
  }
  bool skip(std::string_view word) {
    const bool found = input.text.has(at, word);
    at += found ? word.size() : 0;
    return found;
  }
  /// A cursor at the next character that is none of the letters.
  Cursor after(std::string_view letters) const {
    Cursor ahead = *this;
    while (is_one_of(ahead.next(), letters)) ahead.take();
    return ahead;
  }
  void move_to(const Cursor& ahead) {
    at = ahead.at;
    lines_passed = ahead.lines_passed;
  }
  /// Takes the characters that belong, up to far more than a word has. The view lasts until
  /// more is read.
  std::string_view take_while(const auto& belongs) {
    const std::size_t start = at;
    while (at - start < 200 && belongs(input.text.peek(at))) ++at;
    return {input.text.at_hand().data() + start, at - start};
  }
  /// "#1" is a number, as in "Case #1".
  bool starts_comment() const {
    return input.text.has(at, "//") ||
           (input.text.peek(at) == '#' && !is_digit(input.text.peek(at + 1)));
  }
  std::int64_t line() const { return input.text.line() + lines_passed; }

  Input& input;
  std::size_t at = 0;
  std::int64_t lines_passed = 0;
};

enum class PastedList : std::uint8_t { none, grid, graph };

/// What plainly starts at a bracket, even if it goes wrong later. Where one is `expected`, at the
/// start of a line or after `grid =`, rows need not look like rows, and a graph counts in any game.
PastedList list_at(Cursor cursor, bool expected);

/// Whether one starts in the first `most` bytes of the line.
bool has_pasted_list(Cursor cursor, std::size_t most);

/// Reads the one that the text starts with into the board. A graph gets the pieces and rules of
/// LeetCode 913. Throws InputError or GaveUp after moving past a bad one.
void read_pasted_list(Input& input, PastedList list, Board& board);

}  // namespace catmouse::formats
