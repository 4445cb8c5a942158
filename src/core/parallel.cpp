#include "core/parallel.hpp"

#ifdef CATMOUSE_TBB
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#endif

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <future>
#include <mutex>
#include <system_error>
#include <utility>
#include <vector>

#include "core/machine.hpp"

namespace catmouse {
namespace {

thread_local const WhileWaiting* current_waiting = nullptr;

void run_on_new_threads(int workers, const std::function<void(int)>& work) {
  // More would only wait for a core.
  const int most = std::min(workers, 4 * core_count());
  // Each waits for its thread as it is destroyed.
  std::vector<std::future<void>> others;
  others.reserve(most);
  try {
    for (int worker = 1; worker < most; ++worker) {
      others.push_back(std::async(std::launch::async, std::cref(work), worker));
    }
  } catch (const std::system_error&) {
    // The machine gives no more threads, so those that have started share the work.
  }
  work(0);
  if (current_waiting == nullptr) return;
  for (const std::future<void>& other : others) {
    while (other.wait_for(std::chrono::milliseconds(10)) == std::future_status::timeout) {
      current_waiting->look();
    }
  }
}

void run_workers(int workers, const std::function<void(int)>& work) {
#ifdef CATMOUSE_TBB
  if (current_waiting == nullptr) {
    // Without isolation a waiting thread could pick up another board's work and overrun its limit.
    tbb::this_task_arena::isolate(
        [&] { tbb::parallel_for(0, workers, work, tbb::simple_partitioner()); });
    return;
  }
#endif
  run_on_new_threads(workers, work);
}

}  // namespace

WhileWaiting::WhileWaiting(std::function<void()> look)
    : look_(std::move(look)), outer_(std::exchange(current_waiting, this)) {}

WhileWaiting::~WhileWaiting() { current_waiting = outer_; }

const WhileWaiting* WhileWaiting::current() { return current_waiting; }

void parallel_for(std::size_t count, int threads,
                  const std::function<void(std::size_t index, int worker)>& body) {
  const int workers = static_cast<int>(std::min<std::size_t>(count, threads));
  if (workers <= 1) {
    for (std::size_t index = 0; index < count; ++index) body(index, 0);
    return;
  }
  std::atomic<std::size_t> next = 0;
  std::mutex failure_mutex;
  std::exception_ptr failure;
  run_workers(workers, [&](int worker) {
    try {
      for (std::size_t index = next++; index < count; index = next++) body(index, worker);
    } catch (...) {
      next = count;
      const std::scoped_lock lock(failure_mutex);
      if (!failure) failure = std::current_exception();
    }
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace catmouse
