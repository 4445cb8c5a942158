#include "core/parallel.hpp"

#ifdef CATMOUSE_TBB
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#endif

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "core/machine.hpp"

namespace catmouse {
namespace {

#ifdef CATMOUSE_TBB
void run_workers(int workers, const std::function<void(int)>& work) {
  // Without isolation a waiting thread could pick up another board's work and overrun its limit.
  tbb::this_task_arena::isolate(
      [&] { tbb::parallel_for(0, workers, work, tbb::simple_partitioner()); });
}
#else
void run_workers(int workers, const std::function<void(int)>& work) {
  // More would only wait for a core.
  const int most = std::min(workers, 4 * core_count());
  std::vector<std::thread> threads;
  threads.reserve(most);
  try {
    for (int worker = 1; worker < most; ++worker) threads.emplace_back(work, worker);
  } catch (const std::system_error&) {
    // The machine gives no more threads, so those that have started share the work.
  }
  work(0);
  for (std::thread& thread : threads) thread.join();
}
#endif

}  // namespace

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
