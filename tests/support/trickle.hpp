#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>

#include "formats/text/byte_source.hpp"

namespace catmouse::testing {

/// A source that gives at most `step` bytes at a time, as a slow pipe does.
inline formats::ByteSource trickle(std::string_view text, std::size_t step) {
  return [whole = formats::bytes_of(text), step](std::span<char> buffer) {
    return whole(buffer.first(std::min(step, buffer.size())));
  };
}

}  // namespace catmouse::testing
