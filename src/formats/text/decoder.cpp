#include "formats/text/decoder.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "catmouse/errors.hpp"
#include "system/code_page.hpp"

namespace catmouse::formats {
namespace {

constexpr std::string_view byte_order_mark = "\ufeff";
constexpr std::string_view replacement = "\ufffd";

/// Whether the bytes need no decoding. It has no branch, so that it compiles to vector code.
bool is_plain(std::string_view bytes) {
  unsigned char special = 0;
  for (const char byte : bytes) {
    special |= static_cast<unsigned char>(static_cast<signed char>(byte) <= 0) |
               static_cast<unsigned char>(byte == '\r');
  }
  return special == 0;
}

bool is_ascii(char byte) { return static_cast<signed char>(byte) >= 0; }

Encoding encoding_of(std::string_view start) {
  const std::size_t zero = start.substr(0, 16).find('\0');
  if (start.starts_with("\xff\xfe") || zero == 1) return Encoding::utf16_little;
  if (start.starts_with("\xfe\xff") || (zero == 0 && start.size() > 1 && start[1] != 0)) {
    return Encoding::utf16_big;
  }
  if (zero == std::string_view::npos) return Encoding::utf8;
  throw InputError("this is not a text file; unpack it, or save it as plain text or CSV");
}

/// The system is asked once for each byte, since that can load a library.
char32_t windows_1252(char byte) {
  thread_local std::array<char32_t, 256> known{};
  char32_t& character = known.at(static_cast<unsigned char>(byte));
  if (character == 0) character = system::from_windows_1252(byte);
  return character;
}

// Each of these leaves in `bytes` what may be the start of a character, unless they are the last.

std::string take_utf8(std::string_view& bytes, bool last) {
  constexpr std::size_t longest_character = 4;
  std::string text;
  while (true) {
    const std::size_t valid = utf8::find_invalid(bytes.begin(), bytes.end()) - bytes.begin();
    text += bytes.substr(0, valid);
    bytes.remove_prefix(valid);
    const bool is_cut = bytes.size() < longest_character && std::ranges::none_of(bytes, is_ascii);
    if (bytes.empty() || (is_cut && !last)) return text;
    utf8::unchecked::append(windows_1252(bytes.front()), std::back_inserter(text));
    bytes.remove_prefix(1);
  }
}

std::string take_utf16(std::string_view& bytes, bool is_big_endian, bool last) {
  const auto unit_at = [&](std::size_t at) {
    return static_cast<unsigned char>(bytes[at + (is_big_endian ? 0 : 1)]) << 8U |
           static_cast<unsigned char>(bytes[at + (is_big_endian ? 1 : 0)]);
  };
  const auto opens_pair = [](int unit) { return unit >= 0xd800 && unit < 0xdc00; };
  const auto closes_pair = [](int unit) { return unit >= 0xdc00 && unit < 0xe000; };
  std::string text;
  while (bytes.size() >= 2) {
    const std::array units{unit_at(0), bytes.size() < 4 ? 0 : unit_at(2)};
    if (opens_pair(units[0]) && bytes.size() < 4 && !last) break;
    const std::size_t count = opens_pair(units[0]) && closes_pair(units[1]) ? 2 : 1;
    if (count == 1 && (opens_pair(units[0]) || closes_pair(units[0]))) {
      text += replacement;
    } else {
      utf8::unchecked::utf16to8(units.begin(), units.begin() + count, std::back_inserter(text));
    }
    bytes.remove_prefix(2 * count);
  }
  if (last && !std::exchange(bytes, {}).empty()) text += replacement;
  return text;
}

}  // namespace

void Decoder::decode(std::string_view bytes, std::string& text) {
  const bool last = bytes.empty();
  if (!unused_.empty()) bytes = unused_.append(bytes);
  if (!encoding_ && (last || bytes.size() >= 2)) encoding_ = encoding_of(bytes);
  if (encoding_ == Encoding::utf8) {
    if (returns_ == 0 && is_plain(bytes)) text += std::exchange(bytes, {});
    append_lines(take_utf8(bytes, last), text);
  } else if (encoding_) {
    append_lines(take_utf16(bytes, encoding_ == Encoding::utf16_big, last), text);
  }
  unused_ = std::string(bytes);
}

// Files joined by `cat` have marks in the middle. CR CR LF is one line end, converted twice.
void Decoder::append_lines(std::string_view utf8, std::string& text) {
  const auto is_special = [](char byte) { return byte == '\r' || byte == '\0' || byte == '\xef'; };
  for (; !utf8.empty(); utf8.remove_prefix(1)) {
    if (returns_ == 0) {
      const std::size_t plain =
          std::find_if(utf8.begin(), utf8.end() - 1, is_special) - utf8.begin();
      text += utf8.substr(0, plain);
      utf8.remove_prefix(plain);
    }
    if (utf8.starts_with(byte_order_mark)) {
      utf8.remove_prefix(byte_order_mark.size() - 1);
      continue;
    }
    const char byte = utf8.front();
    const int returns = std::exchange(returns_, byte == '\r' ? std::min(returns_ + 1, 2) : 0);
    if (byte == '\r') {
      if (returns != 1) text += '\n';
    } else if (byte != '\n' || returns == 0) {
      if (returns == 2) text += '\n';
      text += byte == '\0' ? replacement : utf8.substr(0, 1);
    }
  }
}

}  // namespace catmouse::formats
