#pragma once

/// JSON as views of its text. A parsed tree would take up to fifty times the memory, and would lose
/// the lines, the order of keys, and keys that come twice.

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "formats/text/text_reader.hpp"

namespace catmouse::formats {

/// One value of a text that has passed require_valid_json().
struct JsonText {
  bool is_list() const { return text.starts_with('['); }
  bool is_object() const { return text.starts_with('{'); }
  bool is_string() const { return text.starts_with('"'); }
  bool is_null() const { return text.empty() || text == "null"; }

  /// What a string says, or else the value as it was written.
  std::string plain() const;
  /// The value as JSON with no spaces or comments. Throws GaveUp if it is too large for that.
  std::string compact(ReadingMemory memory) const;
  /// Visits an object's members, or a list's items with an empty key.
  void for_each(const std::function<void(JsonText key, JsonText value)>& visit) const;
  /// An object's value for a key, or null. Throws InputError if it has two.
  JsonText operator[](std::string_view name) const;

  std::string_view text;
};

struct JsonExtent {
  std::size_t length = 0;
  /// If not, it ends at the first thing that shows that it never will be.
  bool is_closed = false;
  /// Whether it is valid as far as it goes, and has no escape, comment or number but a count. Long
  /// streams are all like that, and the parser would double the time that they take.
  bool is_plain = true;
  /// The most that a parser holds at once.
  std::size_t longest_token = 0;
};

/// Looks no further than the end of the object that the text starts with, which is `depth` lists
/// deep. Throws InputError if it is nested too deeply.
JsonExtent find_json_object(TextReader& text, int depth);

/// Throws InputError, with the line, unless that object is JSON; or else GaveUp.
void require_valid_json(TextReader& text, const JsonExtent& object, ReadingMemory memory);

}  // namespace catmouse::formats
