#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "catmouse/errors.hpp"
#include "formats/text/byte_source.hpp"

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

/// The text a few bytes at a time, as a slow pipe gives it.
inline formats::ByteSource trickle(std::string_view text) {
  return [source = formats::bytes_of(text)](std::span<char> buffer) {
    return source(buffer.first(std::min<std::size_t>(buffer.size(), 19)));
  };
}

}  // namespace catmouse::fuzz
