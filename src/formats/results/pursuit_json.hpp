#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace catmouse::formats {

/// How many boards have each number.
struct NumberTally {
  std::map<int, std::uint64_t> counts;
  /// Those that were given up on.
  std::uint64_t unknown = 0;

  std::uint64_t total() const;
};

std::string to_json(const NumberTally& tally);

}  // namespace catmouse::formats
