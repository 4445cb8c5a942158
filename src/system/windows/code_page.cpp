#include "system/code_page.hpp"

#include <windows.h>

namespace catmouse::system {

char32_t from_windows_1252(char byte) {
  wchar_t character = 0;
  MultiByteToWideChar(1252, 0, &byte, 1, &character, 1);
  // Windows gives control characters for the unused bytes.
  return character >= 0x80 && character < 0xa0 ? U'\ufffd' : character;
}

}  // namespace catmouse::system
