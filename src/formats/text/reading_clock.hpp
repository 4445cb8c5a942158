#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <utility>

#include "catmouse/errors.hpp"
#include "catmouse/limits.hpp"

namespace catmouse::formats {

/// Holds the reading of each board to the time limit. It starts only once a board has proved
/// large, as looking at the time would cost more than reading a small one does.
class ReadingClock {
 public:
  explicit ReadingClock(Limits limits) : limits_(std::move(limits)) {}

  void start_board() {
    unchecked_ = 0;
    started_.reset();
  }

  /// Counts the work on some bytes. Throws Cancelled, or GaveUp once the time is up.
  void count(std::size_t bytes) {
    unchecked_ += bytes;
    if (unchecked_ >= bytes_between_checks) check();
  }

  /// Calls `wait`, whose time is not the board's.
  std::size_t stopped_for(const auto& wait) {
    const Clock::time_point before = Clock::now();
    const std::size_t result = wait();
    started_ = started_.value_or(before) + (Clock::now() - before);
    return result;
  }

  double seconds() const {
    return started_ ? std::chrono::duration<double>(Clock::now() - *started_).count() : 0;
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::size_t bytes_between_checks = 1 << 16;

  void check() {
    unchecked_ = 0;
    if (!started_) started_ = Clock::now();
    if (limits_.cancelled && limits_.cancelled()) throw Cancelled();
    if (!limits_.seconds || seconds() < *limits_.seconds) return;
    throw GaveUp(Resource::time, "the time limit ran out while the board was being read");
  }

  Limits limits_;
  std::size_t unchecked_ = 0;
  std::optional<Clock::time_point> started_;
};

}  // namespace catmouse::formats
