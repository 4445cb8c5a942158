#include "core/printable.hpp"

#include <fmt/format.h>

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

}  // namespace catmouse
