#pragma once

#include <cstddef>
#include <string>
#include <vector>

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

}  // namespace catmouse::formats
