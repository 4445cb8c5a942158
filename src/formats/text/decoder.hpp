#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace catmouse::formats {

enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big };

/// Turns bytes, cut anywhere, into valid UTF-8 with '\n' line ends, no byte-order mark and no NUL.
///
/// The bytes are UTF-16 if they start as UTF-16 does, and otherwise UTF-8. A byte that is not valid
/// UTF-8 is read as Windows-1252, which is what older Windows programs save.
class Decoder {
 public:
  /// Appends to `text`. Empty `bytes` mark the end. Throws InputError for a binary file.
  void decode(std::string_view bytes, std::string& text);

 private:
  void append_lines(std::string_view utf8, std::string& text);

  /// None until two bytes have come.
  std::optional<Encoding> encoding_;
  /// The start of a character whose other bytes have not come.
  std::string unused_;
  /// How many carriage returns came last, counted up to 2.
  int returns_ = 0;
};

}  // namespace catmouse::formats
