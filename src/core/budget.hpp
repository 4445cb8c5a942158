#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <mutex>

#include "catmouse/errors.hpp"
#include "catmouse/limits.hpp"

namespace catmouse {

/// One call's running account against its Limits, which must outlive it. Threads may share it.
class Budget {
 public:
  explicit Budget(const Limits& limits);
  explicit Budget(Limits&&) = delete;

  /// Throws Cancelled, or GaveUp once the time is up. Reads the clock, so a hot loop calls it
  /// every thousand steps or so.
  void check() const;
  /// As check(), and passes the progress on if it is time to.
  void check(const Progress& progress);
  /// Throws GaveUp if that many expansions are more than the node limit allows.
  void check_nodes(std::uint64_t expanded) const {
    if (expanded > node_limit_) give_up_on_nodes();
  }

  /// Accounts for memory about to be allocated, or throws GaveUp.
  void claim(std::uint64_t bytes);
  void release(std::uint64_t bytes) { claimed_ -= bytes; }
  /// Refuses work before it starts, with the size needed, if it cannot have the `least` bytes that
  /// it is sure to take. `enough` is an estimate of all that it will take, if there is one.
  void require_room(std::uint64_t least, std::uint64_t enough = 0) const;
  /// The bytes that could still be claimed.
  std::uint64_t room() const;

  const Limits& limits() const { return limits_; }
  /// How many threads the work may use: 1 or more.
  int threads() const { return threads_; }
  double elapsed_seconds() const;

 private:
  [[noreturn]] void give_up_on_nodes() const;

  const Limits& limits_;
  std::chrono::steady_clock::time_point started_;
  std::uint64_t memory_limit_;
  std::uint64_t node_limit_;
  int threads_;
  std::atomic<std::uint64_t> claimed_ = 0;
  std::mutex progress_mutex_;
  double reported_at_ = 0;
};

/// Memory that stays claimed from a Budget for as long as this object lives.
class MemoryClaim {
 public:
  explicit MemoryClaim(Budget& budget, std::uint64_t bytes = 0) : budget_(budget) { add(bytes); }
  MemoryClaim(const MemoryClaim&) = delete;
  MemoryClaim& operator=(const MemoryClaim&) = delete;
  ~MemoryClaim() { budget_.release(bytes_); }

  /// Threads may call it at once.
  void add(std::uint64_t bytes) {
    budget_.claim(bytes);
    bytes_ += bytes;
  }

 private:
  Budget& budget_;
  std::atomic<std::uint64_t> bytes_ = 0;
};

}  // namespace catmouse
