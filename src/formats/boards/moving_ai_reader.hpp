#pragma once

#include <optional>

#include "formats/boards/input.hpp"

namespace catmouse::formats {

/// Reads one map of the Moving AI benchmarks. Settings may stand around it, as in board text.
std::optional<Board> read_moving_ai(Input& input);

}  // namespace catmouse::formats
