#pragma once

/// The JSON forms that list a board's pieces in place of drawing them.

#include <map>
#include <string>
#include <string_view>

#include "formats/boards/board.hpp"

namespace catmouse::formats {

/// The key as these forms spell it, or empty if it is not one of theirs.
std::string_view list_key(std::string_view name);

/// For each of those keys that an object has, its value as JSON text.
using ListedValues = std::map<std::string_view, std::string>;

/// Gives the board its grid or its graph, and its pieces in the order listed. Throws InputError,
/// with no place.
void read_piece_lists(const ListedValues& values, ReadingMemory memory, Board& board);

}  // namespace catmouse::formats
