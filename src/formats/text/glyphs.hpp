#pragma once

/// Undoes what web pages, word processors and escaping do to typed text.

#include <cstddef>
#include <string>
#include <string_view>

#include "formats/text/text_reader.hpp"

namespace catmouse::formats {

/// Stands for "...", which blogs turn into one character.
inline constexpr char ellipsis = '\x01';

/// A character as it was typed, and how many bytes it has become.
struct Glyph {
  char typed = '\0';
  std::size_t length = 0;
};

/// The slow half of glyph_at().
Glyph restored_glyph_at(TextReader& text, std::size_t offset);

/// The character at an offset, with a curly quote or `&quot;` as '"', and so on.
inline Glyph glyph_at(TextReader& text, std::size_t offset) {
  const char first = text.peek(offset);
  if (static_cast<signed char>(first) > ellipsis && first != '&' && first != '\\')
    return {first, 1};
  return restored_glyph_at(text, offset);
}

/// A line with its typographic spaces, quotes and ellipses as they were typed.
std::string as_typed(std::string_view line);

}  // namespace catmouse::formats
