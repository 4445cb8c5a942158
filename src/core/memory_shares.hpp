#pragma once

#include <functional>
#include <mutex>
#include <shared_mutex>

#include "catmouse/limits.hpp"

namespace catmouse {

/// Lets jobs run side by side within one memory limit. A job that outgrows its share runs again
/// alone, so that no outcome depends on how many ran at once.
class MemoryShares {
 public:
  /// Runs a job within the limits. Returns false if it ran short of memory, and is then run again
  /// unless it was `alone`.
  using Attempt = std::function<bool(const Limits& limits, bool alone)>;

  /// Divides the memory and the threads of `whole` among this many workers.
  MemoryShares(const Limits& whole, int workers);

  /// Each worker may call it at once.
  void run(const Attempt& attempt);

 private:
  Limits whole_;
  Limits share_;
  int workers_;
  /// Held by whoever waits to be alone, so that others cannot keep slipping in.
  std::mutex entrance_;
  std::shared_mutex users_;
};

}  // namespace catmouse
