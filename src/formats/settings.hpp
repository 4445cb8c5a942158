#pragma once

#include <string_view>

#include "formats/board.hpp"

namespace catmouse::formats {

/// Sets one setting from its name, in any spelling, and its value as typed.
/// Throws InputError, with no place, for an unknown name or a bad value.
void set_setting(Settings& settings, std::string_view name, std::string_view value);

}  // namespace catmouse::formats
