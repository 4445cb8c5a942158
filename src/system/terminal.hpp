#pragma once

#include <optional>
#include <string_view>

#include "system/file.hpp"

namespace catmouse::system {

bool is_terminal(Handle file);

/// Makes a terminal obey escape sequences. False if it is none, or will not.
bool enable_escapes(Handle file);

struct TerminalSize {
  int rows = 0;
  int columns = 0;
};

std::optional<TerminalSize> terminal_size(Handle file);

/// What a person types to end the input.
std::string_view end_of_input_keys();

}  // namespace catmouse::system
