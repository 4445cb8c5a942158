#pragma once

#include <string>
#include <string_view>

namespace catmouse {

/// Users' text as one line that cannot command a terminal: valid UTF-8, with each control
/// character but the tab spelt out, as "\x1b".
std::string printable(std::string_view text);

/// The text without a terminal's codes for colour and for clearing the screen.
std::string without_terminal_codes(std::string_view text);

}  // namespace catmouse
