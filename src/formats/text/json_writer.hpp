#pragma once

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
  JsonWriter& value(std::integral auto number) { return raw(std::to_string(number)); }
  JsonWriter& value(double number);
  JsonWriter& value(std::string_view text);
  JsonWriter& value(const char* text) { return value(std::string_view(text)); }
  JsonWriter& value(Side side);
  JsonWriter& value(Cell cell) { return begin_array().value(cell.row).value(cell.col).end_array(); }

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
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);

  std::string text_;
  bool after_value_ = false;
};

}  // namespace catmouse::formats
