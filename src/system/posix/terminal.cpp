#include "system/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include "system/posix/native.hpp"

namespace catmouse::system {

bool is_terminal(Handle file) { return isatty(native(file)) != 0; }

bool enable_escapes(Handle file) { return is_terminal(file); }

std::optional<TerminalSize> terminal_size(Handle file) {
  winsize size{};
  if (ioctl(native(file), TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return TerminalSize{size.ws_row, size.ws_col};
}

std::string_view end_of_input_keys() { return "Ctrl-D"; }

}  // namespace catmouse::system
