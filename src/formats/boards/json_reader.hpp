#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "formats/boards/input.hpp"

namespace catmouse::formats {

/// Reads JSON objects, one after another or in an array, without ever holding more than one.
class JsonReader {
 public:
  explicit JsonReader(Input& input) : input_(input), text_(input.text) {}

  /// The next board, or none if only punctuation was left. Throws InputError for a bad one.
  std::optional<Board> read();

  /// Whether it is inside an array or a line, where no other form can start.
  bool is_midway() const { return array_line_ != 0 || damage_.has_value() || on_used_line_; }

 private:
  /// Broken JSON that has been reported, but not yet skipped.
  struct Damage {
    /// How far from its start the parser found the fault.
    std::size_t fault = 0;
    std::size_t indent = 0;
  };

  [[noreturn]] void refuse_other_value();
  void skip_punctuation();
  void skip_damage(Damage damage);
  /// The first thing after the bracket that the text starts with.
  char first_inside();

  Input& input_;
  TextReader& text_;
  /// Where the array that is being read opened; 0 outside one.
  std::int64_t array_line_ = 0;
  std::optional<Damage> damage_;
  std::size_t column_ = 0;
  bool on_used_line_ = false;
};

}  // namespace catmouse::formats
