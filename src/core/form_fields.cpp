#include "core/form_fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <locale>

#include "core/text.hpp"

namespace catmouse {
namespace {

std::string unescaped(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char* const digits = text.data() + at + 1;
    unsigned char code = 0;
    if (text[at] == '%' && at + 2 < text.size() &&
        std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2) {
      bytes += static_cast<char>(code);
      at += 2;
    } else {
      bytes += text[at] == '+' ? ' ' : text[at];
    }
  }
  return valid_utf8(bytes);
}

}  // namespace

FormFields form_fields(std::string_view text) {
  FormFields fields;
  while (!text.empty()) {
    const std::string_view pair = text.substr(0, text.find('&'));
    text.remove_prefix(std::min(pair.size() + 1, text.size()));
    if (pair.empty()) continue;
    const std::string_view name = pair.substr(0, pair.find('='));
    fields.emplace_back(unescaped(name),
                        unescaped(pair.substr(std::min(name.size() + 1, pair.size()))));
  }
  return fields;
}

std::string form_field(std::string_view name, std::string_view value) {
  constexpr std::string_view plain_signs = "-_.*:,/";
  static const auto& letters = std::use_facet<std::ctype<char>>(std::locale::classic());
  std::string text = fmt::format("&{}=", name);
  for (const char byte : value) {
    if (letters.is(std::ctype_base::alnum, byte) || plain_signs.find(byte) < plain_signs.size()) {
      text += byte;
    } else {
      text += byte == ' ' ? "+" : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
  }
  return text;
}

}  // namespace catmouse
