#include "running.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>

#include "leaving.hpp"
#include "values.hpp"

namespace catmouse::python {
namespace {

bool on_main_thread() {
  const nb::module_ threading = nb::module_::import_("threading");
  return call(threading.attr("main_thread")).is(call(threading.attr("current_thread")));
}

bool finishes_soon(const std::future<void>& work) {
  const nb::gil_scoped_release released;
  return work.wait_for(std::chrono::milliseconds(20)) == std::future_status::ready;
}

void run_in_place(Limits limits, const std::function<void(const Limits&)>& work) {
  limits.cancelled = UnlockedWork::must_stop;
  // The task keeps any exception until the lock is back.
  std::packaged_task<void(const Limits&)> task(work);
  PyThreadState* released = nullptr;
  {
    const UnlockedWork counted;
    released = PyEval_SaveThread();
    task(limits);
  }
  or_park([&] { return PyEval_RestoreThread(released), true; });
  task.get_future().get();
}

}  // namespace

void run_unlocked(Limits limits, const std::function<void(const Limits&)>& work) {
  if (!on_main_thread()) return run_in_place(std::move(limits), work);
  // Only the main thread learns of signals. As one of the solver's own it could be left waiting for
  // the others, so it only watches.
  std::atomic<bool> stopped = false;
  limits.cancelled = [&] { return stopped.load(std::memory_order_relaxed); };
  std::future<void> running = std::async(std::launch::async, [&] { work(limits); });
  while (!finishes_soon(running)) {
    if (PyErr_CheckSignals() == 0) continue;
    stopped = true;
    // The future waits for the work to stop as it is destroyed.
    nb::raise_python_error();
  }
  running.get();
}

Limits on_this_thread(Limits limits) {
  limits.threads = 1;
  limits.cancelled = [] {
    check_signals();
    return false;
  };
  return limits;
}

void require_room(const Limits& limits, double bytes) {
  Budget(limits).require_room(static_cast<std::uint64_t>(std::min(0x1p62, bytes)));
}

}  // namespace catmouse::python
