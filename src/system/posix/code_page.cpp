#include "system/code_page.hpp"

#include <iconv.h>

#include <bit>
#include <cstddef>
#include <cstdint>

#include "catmouse/errors.hpp"

namespace catmouse::system {

char32_t from_windows_1252(char byte) {
  constexpr bool is_little = std::endian::native == std::endian::little;
  iconv_t converter = iconv_open(is_little ? "UTF-32LE" : "UTF-32BE", "WINDOWS-1252");
  if (std::bit_cast<std::intptr_t>(converter) == -1) throw InputError("iconv lacks WINDOWS-1252");
  char32_t character = U'\ufffd';
  char* from = &byte;
  char* to = reinterpret_cast<char*>(&character);
  std::size_t left = sizeof byte;
  std::size_t room = sizeof character;
  iconv(converter, &from, &left, &to, &room);
  iconv_close(converter);
  return character;
}

}  // namespace catmouse::system
