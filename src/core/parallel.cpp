#include "core/parallel.hpp"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace catmouse {
namespace {

#ifdef CATMOUSE_PLAIN_THREADS
/// ThreadSanitizer cannot see oneTBB's synchronisation, so its builds start plain threads.
void run_workers(int workers, const std::function<void(int)>& work) {
  std::vector<std::jthread> threads;
  for (int worker = 1; worker < workers; ++worker) threads.emplace_back(work, worker);
  work(0);
}
#else
void run_workers(int workers, const std::function<void(int)>& work) {
  // Without isolation a waiting thread could pick up another board's work and overrun its limit.
  tbb::this_task_arena::isolate(
      [&] { tbb::parallel_for(0, workers, work, tbb::simple_partitioner()); });
}
#endif

}  // namespace

int core_count() {
  static const int cores = tbb::info::default_concurrency();
  return cores;
}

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
