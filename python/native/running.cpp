#include "running.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <string_view>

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

/// About what json.loads() makes of the text, together with the tuples that are made from that.
std::uint64_t bytes_in_python(std::string_view json) {
  constexpr std::uint64_t each_list = 128;
  constexpr std::uint64_t each_object = 320;
  constexpr std::uint64_t each_large_number = 32;
  // The text itself is held on both sides.
  std::uint64_t bytes = 3 * json.size();
  int digits = 0;
  for (const char letter : json) {
    digits = letter >= '0' && letter <= '9' ? digits + 1 : 0;
    if (digits == 3) bytes += each_large_number;
    if (letter == '[') bytes += each_list;
    if (letter == '{') bytes += each_object;
  }
  return bytes;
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

Report report_within(const Limits& limits, std::string json, std::string sentence) {
  constexpr std::size_t trifling = 1 << 12;
  if (json.size() > trifling) Budget(limits).require_room(bytes_in_python(json));
  return {std::move(json), std::move(sentence)};
}

}  // namespace catmouse::python
