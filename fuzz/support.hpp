#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "catmouse/errors.hpp"
#include "support/trickle.hpp"

namespace catmouse::fuzz {

inline std::string_view text_of(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

inline void require_readable(const InputError& error) {
  const std::string_view cause = error.what();
  require(!cause.empty() && cause.size() < 1000, "a message is short but not empty");
  require(!error.place().file.empty(), "a message names its file");
}

}  // namespace catmouse::fuzz
