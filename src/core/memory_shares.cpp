#include "core/memory_shares.hpp"

#include <algorithm>

#include "core/machine.hpp"

namespace catmouse {

MemoryShares::MemoryShares(const Limits& whole, int workers)
    : whole_(whole), share_(whole), workers_(workers) {
  share_.memory_bytes = memory_limit(whole) / workers;
  share_.threads = std::max(1, thread_count(whole) / workers);
}

void MemoryShares::run(const Attempt& attempt) {
  if (workers_ > 1) {
    std::unique_lock entrance(entrance_);
    const std::shared_lock sharing(users_);
    entrance.unlock();
    if (attempt(share_, false)) return;
  }
  const std::scoped_lock entrance(entrance_);
  const std::scoped_lock alone(users_);
  attempt(whole_, true);
}

}  // namespace catmouse
