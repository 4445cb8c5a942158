#pragma once

#include <string_view>

#include "formats/boards/board.hpp"
#include "formats/boards/symbols.hpp"
#include "hunt/rereading.hpp"

namespace catmouse::formats {

/// The game in the first frame of a program's output, with all the frames as its answer. A frame is
/// a run of rows made only of the symbols. Throws InputError, with the line but no file.
hunt::Answered read_frames(std::string_view log, const Symbols& symbols,
                           const Overrides& overrides);

}  // namespace catmouse::formats
