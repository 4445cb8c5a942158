#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "formats/boards/input.hpp"
#include "formats/text/json_text.hpp"

namespace catmouse::formats {

/// Reads the object that the text starts with, and warns of unknown keys. Skips nothing.
Board read_json_board(Input& input, JsonText object);

/// Reads JSON objects, one after another or in an array, without ever holding more than one.
class JsonReader {
 public:
  explicit JsonReader(Input& input) : input_(input), text_(input.text) {}

  /// The next board, or none if only punctuation was left. Throws InputError for a bad one.
  std::optional<Board> read();

  bool is_in_array() const { return array_line_ != 0; }
  /// Whether it is inside an array or a line, where no other form can start.
  bool is_midway() const { return is_in_array() || column_ != 0 || is_damaged_; }

 private:
  bool skip_punctuation();
  void skip_damage();

  Input& input_;
  TextReader& text_;
  /// Where the array that is being read opened; 0 outside one.
  std::int64_t array_line_ = 0;
  /// How much of this line has been passed, with an object as one.
  std::size_t column_ = 0;
  /// Whether the text starts with broken JSON that has been reported.
  bool is_damaged_ = false;
};

}  // namespace catmouse::formats
