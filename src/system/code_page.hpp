#pragma once

namespace catmouse::system {

/// The character that a byte stands for in Windows-1252, or U+FFFD for the five that are unused.
char32_t from_windows_1252(char byte);

}  // namespace catmouse::system
