#include "system/terminal.hpp"

#include "system/windows/native.hpp"

namespace catmouse::system {

bool is_terminal(Handle file) {
  DWORD mode = 0;
  return GetConsoleMode(native(file), &mode) != FALSE;
}

bool enable_escapes(Handle file) {
  DWORD mode = 0;
  return GetConsoleMode(native(file), &mode) != FALSE &&
         SetConsoleMode(native(file), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != FALSE;
}

std::optional<TerminalSize> terminal_size(Handle file) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(native(file), &screen) == FALSE) return std::nullopt;
  const SMALL_RECT& window = screen.srWindow;
  return TerminalSize{window.Bottom - window.Top + 1, window.Right - window.Left + 1};
}

std::string_view end_of_input_keys() { return "Ctrl-Z and Enter"; }

}  // namespace catmouse::system
