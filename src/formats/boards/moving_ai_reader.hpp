#pragma once

#include <optional>
#include <string_view>

#include "formats/boards/input.hpp"

namespace catmouse::formats {

/// Reads one map of the Moving AI benchmarks. Settings may stand around it, as in board text.
std::optional<Board> read_moving_ai(Input& input);

/// Whether a line is one start and goal of a scenario file, which those benchmarks keep beside a
/// map.
bool is_scenario_line(std::string_view line);

/// Moves past such a file, and throws the InputError that says what it is.
[[noreturn]] void refuse_scenario(Input& input);

}  // namespace catmouse::formats
