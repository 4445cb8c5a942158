#pragma once

#include <cerrno>
#include <charconv>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>

#include "system/file.hpp"

namespace catmouse::system {

inline int native(Handle file) { return static_cast<int>(file); }
inline int native(const File& file) { return native(file.handle()); }
inline File adopt(int descriptor) { return File(Handle{descriptor}); }

[[noreturn]] inline void fail(int error = errno) {
  throw std::system_error(error, std::generic_category());
}

/// The result of a call that fails by being negative.
template <typename Number>
Number checked(Number result) {
  if (result < 0) fail();
  return result;
}

/// The number that a file in a folder such as /proc is named by.
inline std::optional<int> number_named(const std::filesystem::path& path) {
  const std::string name = path.filename();
  int number = 0;
  const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), number);
  return error == std::errc() && *end == '\0' ? std::optional(number) : std::nullopt;
}

}  // namespace catmouse::system
