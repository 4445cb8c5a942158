#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <string_view>
#include <type_traits>
#include <utility>

namespace catmouse {

/// Hashes text, pairs, and plain values with no padding. All 64 bits are well mixed, which the
/// standard hash of an integer is not.
struct Hash {
  template <typename Plain>
    requires std::has_unique_object_representations_v<Plain>
  std::uint64_t operator()(const Plain& value) const {
    std::uint64_t hash = 0;
    for (std::size_t start = 0; start < sizeof value; start += sizeof hash) {
      std::uint64_t word = 0;
      std::memcpy(&word, reinterpret_cast<const char*>(&value) + start,
                  std::min(sizeof word, sizeof value - start));
      hash = mix(hash + word);
    }
    return mix(hash);
  }

  std::uint64_t operator()(std::string_view text) const {
    return mix(std::hash<std::string_view>()(text));
  }

  template <typename First, typename Second>
  std::uint64_t operator()(const std::pair<First, Second>& pair) const {
    return mix(mix((*this)(pair.first)) + (*this)(pair.second));
  }

 private:
  static constexpr std::uint64_t mix(std::uint64_t value) {
    value *= 0x9e3779b97f4a7c15;
    return value ^ (value >> 32U);
  }
};

}  // namespace catmouse
