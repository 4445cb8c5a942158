#include "core/memory_shares.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "core/machine.hpp"
#include "core/parallel.hpp"

namespace catmouse {
namespace {

/// The wait may be as long as another thread's whole job.
template <template <typename> class Lock, typename Mutex>
Lock<Mutex> wait_for(Mutex& mutex) {
  const WhileWaiting* const waiting = WhileWaiting::current();
  if (waiting == nullptr) return Lock<Mutex>(mutex);
  Lock<Mutex> lock(mutex, std::defer_lock);
  while (!lock.try_lock()) {
    waiting->look();
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return lock;
}

}  // namespace

MemoryShares::MemoryShares(const Limits& whole, int workers)
    : whole_(whole), share_(whole), workers_(workers) {
  share_.memory_bytes = memory_limit(whole) / workers;
  share_.threads = std::max(1, thread_count(whole) / workers);
}

void MemoryShares::run(const Attempt& attempt) {
  if (workers_ > 1) {
    auto entrance = wait_for<std::unique_lock>(entrance_);
    const std::shared_lock sharing(users_);
    entrance.unlock();
    if (attempt(share_, false)) return;
  }
  const auto entrance = wait_for<std::unique_lock>(entrance_);
  const auto alone = wait_for<std::unique_lock>(users_);
  attempt(whole_, true);
}

}  // namespace catmouse
