#include "formats/text/decoder.hpp"

#include <algorithm>
#include <utility>

#include "catmouse/errors.hpp"

namespace catmouse::formats {
namespace {

constexpr char32_t byte_order_mark = 0xfeff;
constexpr char32_t replacement = 0xfffd;

unsigned byte_at(std::string_view bytes, std::size_t index) {
  return static_cast<unsigned char>(bytes[index]);
}

/// Whether the bytes need no decoding. It has no branch, so that it compiles to vector code.
bool is_plain(std::string_view bytes) {
  unsigned char special = 0;
  for (const char byte : bytes) {
    special |= static_cast<unsigned char>(static_cast<signed char>(byte) <= 0) |
               static_cast<unsigned char>(byte == '\r');
  }
  return special == 0;
}

bool is_surrogate(char32_t character) { return character >= 0xd800 && character < 0xe000; }

char32_t from_windows_1252(unsigned byte) {
  constexpr std::u32string_view differences =
      U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
  return byte < 0xa0 ? differences[byte - 0x80] : byte;
}

void append_utf8(char32_t character, std::string& text) {
  if (character < 0x80) return text.push_back(static_cast<char>(character));
  unsigned followers = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  text += static_cast<char>(0xff80U >> followers | character >> (6 * followers));
  while (followers-- > 0) text += static_cast<char>(0x80U | (character >> (6 * followers) & 0x3fU));
}

struct Character {
  char32_t value = 0;
  /// 0 if more bytes are needed to tell.
  std::size_t length = 0;
};

Character first_of_utf8(std::string_view bytes, bool last) {
  const unsigned first = byte_at(bytes, 0);
  if (first < 0x80) return {first, 1};
  const Character stray{from_windows_1252(first), 1};
  if (first < 0xc2 || first > 0xf4) return stray;
  const std::size_t length = first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
  char32_t value = first & (0x7fU >> length);
  for (std::size_t index = 1; index < length; ++index) {
    if (index == bytes.size()) return last ? stray : Character{};
    if ((byte_at(bytes, index) & 0xc0U) != 0x80) return stray;
    value = value << 6U | (byte_at(bytes, index) & 0x3fU);
  }
  const bool overlong = length > 2 && value < (length == 3 ? 0x800U : 0x10000U);
  return overlong || is_surrogate(value) || value > 0x10ffff ? stray : Character{value, length};
}

}  // namespace

void Decoder::decode(std::string_view bytes, std::string& text) {
  const bool last = bytes.empty();
  if (!unused_.empty()) bytes = unused_.append(bytes);
  if (encoding_ == Encoding::unknown && (last || bytes.size() >= 2)) choose_encoding(bytes);
  if (encoding_ == Encoding::utf8) {
    bytes.remove_prefix(decode_utf8(bytes, last, text));
  } else if (encoding_ != Encoding::unknown) {
    bytes.remove_prefix(decode_utf16(bytes, last, text));
  }
  unused_ = std::string(bytes);
}

void Decoder::choose_encoding(std::string_view start) {
  const bool has_pair = start.size() >= 2;
  if (start.starts_with("\xff\xfe") || (has_pair && start[0] != 0 && start[1] == 0)) {
    encoding_ = Encoding::utf16_little;
  } else if (start.starts_with("\xfe\xff") || (has_pair && start[0] == 0 && start[1] != 0)) {
    encoding_ = Encoding::utf16_big;
  } else if (start.substr(0, 16).find('\0') == std::string_view::npos) {
    encoding_ = Encoding::utf8;
  } else {
    throw InputError("this is not a text file; unpack it, or save it as plain text or CSV");
  }
}

std::size_t Decoder::decode_utf8(std::string_view bytes, bool last, std::string& text) {
  if (returns_ == 0 && is_plain(bytes)) {
    text += bytes;
    return bytes.size();
  }
  std::size_t used = 0;
  while (used < bytes.size()) {
    const Character character = first_of_utf8(bytes.substr(used), last);
    if (character.length == 0) break;
    put(character.value, text);
    used += character.length;
  }
  return used;
}

std::size_t Decoder::decode_utf16(std::string_view bytes, bool last, std::string& text) {
  const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
  const auto unit_at = [&](std::size_t index) -> char32_t {
    return byte_at(bytes, index + high) << 8U | byte_at(bytes, index + 1 - high);
  };
  std::size_t used = 0;
  for (; used + 2 <= bytes.size(); used += 2) {
    char32_t character = unit_at(used);
    const bool opens_pair = character >> 10U == 0x36;
    const bool has_next = used + 4 <= bytes.size();
    if (opens_pair && !has_next && !last) break;
    if (opens_pair && has_next && unit_at(used + 2) >> 10U == 0x37) {
      used += 2;
      character = 0x10000 + ((character & 0x3ffU) << 10U | (unit_at(used) & 0x3ffU));
    }
    put(is_surrogate(character) ? replacement : character, text);
  }
  return used;
}

// Files joined by `cat` have marks in the middle. CR CR LF is one line end, converted twice.
void Decoder::put(char32_t character, std::string& text) {
  if (character == byte_order_mark) return;
  const int returns = std::exchange(returns_, character == '\r' ? std::min(returns_ + 1, 2) : 0);
  if (character == '\r') {
    if (returns != 1) text += '\n';
  } else if (character != '\n' || returns == 0) {
    if (returns == 2) text += '\n';
    append_utf8(character == 0 ? replacement : character, text);
  }
}

}  // namespace catmouse::formats
