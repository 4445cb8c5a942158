#pragma once

#include <cstdint>

namespace catmouse {

/// Seeded random numbers that are the same on every platform, which the standard library's
/// distributions are not. The generator is SplitMix64. Stored seeds depend on every detail here.
class Random {
 public:
  /// Each `stream` of a seed is unrelated to the others, so board `i` needs no earlier board.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(scramble(scramble(seed + increment) + stream)) {}

  std::uint64_t next() { return scramble(state_ += increment); }

  /// Uniform from 0 to `count - 1`.
  int below(int count) {
    const auto range = static_cast<std::uint64_t>(count);
    const std::uint64_t biased = -range % range;
    std::uint64_t value = next();
    while (value < biased) value = next();
    return static_cast<int>(value % range);
  }

  /// Uniform from `low` to `high` inclusive.
  int between(int low, int high) { return low + below(high - low + 1); }

  /// Uniform from 0 up to but not including 1.
  double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

 private:
  static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15;

  static constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111eb;
    return value ^ (value >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace catmouse
