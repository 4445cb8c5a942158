#include "formats/text/decoder.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <utility>

#include "catmouse/errors.hpp"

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

std::string_view encoding_of(std::string_view start) {
  const std::size_t zero = start.substr(0, 16).find('\0');
  if (start.starts_with("\xff\xfe") || zero == 1) return "UTF-16LE";
  if (start.starts_with("\xfe\xff") || (zero == 0 && start.size() > 1 && start[1] != 0)) {
    return "UTF-16BE";
  }
  if (zero == std::string_view::npos) return "UTF-8";
  throw InputError("this is not a text file; unpack it, or save it as plain text or CSV");
}

/// iconv from one encoding to UTF-8. It is opened on first use, since that can load a library.
struct Converter {
  /// Moves the valid start of `bytes` to `utf8`. Returns 0, or iconv's reason for stopping.
  int convert(std::string_view& bytes, std::string& utf8) {
    if (!handle) {
      iconv_t opened = iconv_open("UTF-8", encoding.c_str());
      if (std::bit_cast<std::intptr_t>(opened) == -1) throw InputError("iconv lacks " + encoding);
      handle.reset(opened);
    }
    char* from = const_cast<char*>(bytes.data());
    std::size_t left = bytes.size();
    int error = E2BIG;
    for (std::array<char, 1024> buffer{}; error == E2BIG;) {
      char* to = buffer.data();
      std::size_t room = buffer.size();
      error = iconv(handle.get(), &from, &left, &to, &room) == SIZE_MAX ? errno : 0;
      utf8.append(buffer.data(), to);
    }
    bytes.remove_prefix(bytes.size() - left);
    return error;
  }

  std::string encoding;
  std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> handle{nullptr, iconv_close};
};

}  // namespace

void Decoder::decode(std::string_view bytes, std::string& text) {
  const bool last = bytes.empty();
  if (!unused_.empty()) bytes = unused_.append(bytes);
  if (encoding_.empty() && (last || bytes.size() >= 2)) encoding_ = encoding_of(bytes);
  const bool is_utf8 = encoding_ == "UTF-8";
  if (is_utf8 && returns_ == 0 && is_plain(bytes)) text += std::exchange(bytes, {});

  Converter own{std::string(encoding_)};
  Converter windows{"WINDOWS-1252"};
  std::string utf8;
  while (!encoding_.empty() && !bytes.empty()) {
    const int error = own.convert(bytes, utf8);
    if (error == 0 || (error == EINVAL && !last)) break;
    std::string_view stray = bytes.substr(0, is_utf8 ? 1 : 2);
    bytes.remove_prefix(stray.size());
    if (!is_utf8 || windows.convert(stray, utf8) != 0) utf8 += replacement;
  }
  append_lines(utf8, text);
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
