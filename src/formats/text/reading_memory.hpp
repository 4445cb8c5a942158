#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace catmouse::formats {

/// The memory that reading one board may take. A reader bounds each thing that it keeps by what
/// that thing costs at its peak, counting its copies and the growth of its buffer.
class ReadingMemory {
 public:
  /// The most text that one board may have, whatever the memory.
  static constexpr std::size_t longest_text = std::size_t{64} << 20U;

  ReadingMemory() = default;
  /// A little is always allowed, as the program's own buffers are.
  explicit ReadingMemory(std::uint64_t bytes) : bytes_(std::max<std::uint64_t>(bytes, 6 << 20)) {}

  std::size_t most_text() const {
    return static_cast<std::size_t>(std::min<std::uint64_t>(bytes_ / text_cost, longest_text));
  }

  /// Throws GaveUp if that is too much.
  void require(std::uint64_t bytes) const {
    if (bytes > bytes_) give_up();
  }

  /// Throws for a text that has reached most_text(): InputError if no memory would be enough.
  [[noreturn]] void refuse_text(std::int64_t line = 0) const;

 private:
  static constexpr std::uint64_t text_cost = 5;

  [[noreturn]] void give_up() const;

  std::uint64_t bytes_ = std::numeric_limits<std::uint64_t>::max();
};

}  // namespace catmouse::formats
