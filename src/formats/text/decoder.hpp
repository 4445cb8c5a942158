#pragma once

#include <string>
#include <string_view>

namespace catmouse::formats {

/// Turns bytes, cut anywhere, into valid UTF-8 with '\n' line ends, no byte-order mark and no NUL.
///
/// The bytes are UTF-16 if they start as UTF-16 does, and otherwise UTF-8. A byte that is not valid
/// UTF-8 is read as Windows-1252, which is what older Windows programs save.
class Decoder {
 public:
  /// Appends to `text`. Empty `bytes` mark the end. Throws InputError for a binary file.
  void decode(std::string_view bytes, std::string& text);

 private:
  enum class Encoding : char { unknown, utf8, utf16_little, utf16_big };

  void choose_encoding(std::string_view start);
  /// These return how many bytes they used. The rest are the start of a character.
  std::size_t decode_utf8(std::string_view bytes, bool last, std::string& text);
  std::size_t decode_utf16(std::string_view bytes, bool last, std::string& text);
  void put(char32_t character, std::string& text);

  Encoding encoding_ = Encoding::unknown;
  std::string unused_;
  /// How many carriage returns came last, counted up to 2.
  int returns_ = 0;
};

}  // namespace catmouse::formats
