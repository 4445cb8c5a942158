#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace catmouse::formats {

/// How many boards have each number.
struct NumberTally {
  /// The count that was asked about, if any. The keys are then 1 for enough and 0 for too few.
  std::optional<int> cats;
  std::map<int, std::uint64_t> counts;
  /// Those that were given up on.
  std::uint64_t unknown = 0;

  std::uint64_t total() const;
};

std::string to_json(const NumberTally& tally);

}  // namespace catmouse::formats
