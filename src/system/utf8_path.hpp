#pragma once

/// A plain string is UTF-8 here, but std::filesystem on Windows takes it to be in a code page.

#include <filesystem>
#include <string>
#include <string_view>

namespace catmouse::system {

inline std::filesystem::path path_from(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

inline std::string utf8_of(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace catmouse::system
