#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>

namespace catmouse::formats {

/// Fills the start of a buffer and returns how many bytes it gave, which is 0 only at the end.
/// It may throw, and it may wait for bytes, but not on the call after one that filled the buffer.
using ByteSource = std::function<std::size_t(std::span<char> buffer)>;

/// A source over bytes that must outlive it.
inline ByteSource bytes_of(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t count = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(count);
    return count;
  };
}

}  // namespace catmouse::formats
