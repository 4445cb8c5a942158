#include "core/printable.hpp"

#include <fmt/format.h>

#include <cstdint>

#include "core/text.hpp"

namespace catmouse {

std::string printable(std::string_view text) {
  std::string result;
  for (const char letter : valid_utf8(text)) {
    const auto byte = static_cast<unsigned char>(letter);
    // UTF-8 writes the controls U+0080 to U+009F as 0xc2 and then the code.
    const bool high_control = byte < 0xa0 && result.ends_with('\xc2');
    if (high_control) result.pop_back();
    if (high_control || byte == 0x7f || (byte < ' ' && letter != '\t')) {
      result += fmt::format("\\x{:02x}", byte);
    } else {
      result += letter;
    }
  }
  return result;
}

std::string without_terminal_codes(std::string_view text) {
  enum class In : std::uint8_t { words, escape, code } in = In::words;
  std::string visible;
  for (const char letter : text) {
    if (letter == '\x1b') {
      in = In::escape;
    } else if (in == In::words || letter == '\n') {
      in = In::words;
      visible += letter;
    } else {
      const bool opens = in == In::escape && letter == '[';
      in = !opens && letter >= '@' && letter <= '~' ? In::words : In::code;
    }
  }
  return visible;
}

}  // namespace catmouse
