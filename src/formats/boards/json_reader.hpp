#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "formats/boards/input.hpp"

namespace catmouse::formats {

/// One JSON object, read as a board.
struct JsonBoard {
  Board board;
  FirstError error;
  /// How many bytes were read: the whole object, unless the JSON is broken.
  std::size_t length = 0;
  bool is_broken = false;
};

/// Reads the object that the text starts with, and warns of unknown keys. Skips nothing, and looks
/// no further than the object's end. `depth` is how many arrays the object is inside.
JsonBoard parse_json_board(Input& input, int depth);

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
  char first_inside() { return text_.peek(text_.after(1, " \t\n")); }

  Input& input_;
  TextReader& text_;
  /// Where the array that is being read opened; 0 outside one.
  std::int64_t array_line_ = 0;
  std::optional<Damage> damage_;
  std::size_t column_ = 0;
  bool on_used_line_ = false;
};

}  // namespace catmouse::formats
