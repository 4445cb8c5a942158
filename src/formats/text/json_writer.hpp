#pragma once

#include <charconv>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "catmouse/grid.hpp"

namespace catmouse::formats {

/// Writes one line of JSON in order. Building a document tree for each result would take many
/// times longer than solving a small board does.
class JsonWriter {
 public:
  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }
  JsonWriter& key(std::string_view name);

  /// Text that is JSON already.
  JsonWriter& raw(std::string_view json);

  JsonWriter& value(std::nullptr_t) { return raw("null"); }
  JsonWriter& value(bool truth) { return raw(truth ? "true" : "false"); }
  JsonWriter& value(std::integral auto number) {
    return end_value(write_number(begin_value(most_digits), number));
  }
  JsonWriter& value(double number);
  JsonWriter& value(std::string_view text);
  JsonWriter& value(const char* text) { return value(std::string_view(text)); }
  JsonWriter& value(Side side);
  JsonWriter& value(Cell cell);

  template <typename T>
  JsonWriter& value(const std::optional<T>& maybe) {
    return maybe ? value(*maybe) : value(nullptr);
  }

  template <typename T>
  JsonWriter& value(const std::vector<T>& items) {
    begin_array();
    for (const T& item : items) value(item);
    return end_array();
  }

  JsonWriter& field(std::string_view name, const auto& content) { return key(name).value(content); }

  /// Takes what has been written, with a newline after it.
  std::string take_line();

 private:
  /// Of any integer, with its sign.
  static constexpr std::size_t most_digits = 20;

  static char* write_number(char* out, std::integral auto number) {
    return std::to_chars(out, out + most_digits, number).ptr;
  }

  /// Where the next bytes go, with room for that many.
  char* room_for(std::size_t bytes);
  /// The same, after any comma that is due.
  char* begin_value(std::size_t bytes);
  JsonWriter& end_value(const char* end);
  JsonWriter& open(char bracket);
  JsonWriter& close(char mark);

  /// Runs ahead of what has been written, so that a value is copied in with one check for room.
  std::string text_;
  std::size_t written_ = 0;
  bool after_value_ = false;
};

}  // namespace catmouse::formats
