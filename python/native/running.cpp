#include "running.hpp"

#include <atomic>
#include <chrono>
#include <future>

#include "values.hpp"

namespace catmouse::python {
namespace {

bool on_main_thread() {
  const nb::module_ threading = nb::module_::import_("threading");
  return threading.attr("main_thread")().attr("ident").equal(threading.attr("get_ident")());
}

bool finishes_soon(const std::future<void>& work) {
  const nb::gil_scoped_release released;
  return work.wait_for(std::chrono::milliseconds(20)) == std::future_status::ready;
}

}  // namespace

void run_unlocked(Limits limits, const std::function<void(const Limits&)>& work) {
  if (!on_main_thread()) {
    const nb::gil_scoped_release released;
    return work(limits);
  }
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

}  // namespace catmouse::python
