#include "render/markup.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace catmouse::render {

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char byte : valid_utf8(text)) {
    if (std::string_view("&<>\"'").find(byte) != std::string_view::npos) {
      escaped += fmt::format("&#{};", static_cast<int>(byte));
    } else {
      // XML has no way to write most control characters.
      escaped += static_cast<unsigned char>(byte) < ' ' && byte != '\n' ? ' ' : byte;
    }
  }
  return escaped;
}

}  // namespace catmouse::render
