#include "running.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <thread>

#include "core/parallel.hpp"
#include "leaving.hpp"
#include "values.hpp"

namespace catmouse::python {
namespace {

bool on_main_thread() {
  // Asking takes longer than small work does. Only a yes lasts: any thread is main in its own fork.
  thread_local bool is_main = false;
  if (is_main) return true;
  const nb::module_ threading = nb::module_::import_("threading");
  is_main = call(threading.attr("main_thread")).is(call(threading.attr("current_thread")));
  return is_main;
}

/// Gives up the interpreter's lock, but for a moment now and then to let signals be handled.
class Unlocked {
 public:
  Unlocked() : sees_signals_(on_main_thread()), released_(PyEval_SaveThread()) {}

  /// Any of the work's threads may call it. Only the main thread learns of signals.
  bool must_stop() {
    if (sees_signals_ && std::this_thread::get_id() == owner_ && !raised_) look_for_signals();
    return raised_ || UnlockedWork::must_stop();
  }

  /// Takes the lock back, and raises whatever a signal's handler did.
  void finish() {
    relock();
    if (raised_) nb::raise_python_error();
  }

 private:
  using Clock = std::chrono::steady_clock;

  void relock() {
    or_park([&] { return PyEval_RestoreThread(released_), true; });
  }

  void look_for_signals() {
    // A busy Python thread takes 5 ms to hand the lock over.
    constexpr std::chrono::milliseconds interval(50);
    const Clock::time_point now = Clock::now();
    if (looked_ == Clock::time_point()) looked_ = now;
    if (now - looked_ < interval) return;
    relock();
    raised_ = PyErr_CheckSignals() != 0;
    released_ = PyEval_SaveThread();
    looked_ = Clock::now();
  }

  bool sees_signals_;
  PyThreadState* released_;
  std::thread::id owner_ = std::this_thread::get_id();
  Clock::time_point looked_;
  std::atomic<bool> raised_ = false;
};

}  // namespace

void run_unlocked(Limits limits, const std::function<void(const Limits&)>& work) {
  Unlocked unlocked;
  // It is kept until the lock is back.
  std::exception_ptr failure;
  try {
    const UnlockedWork counted;
    const WhileWaiting waiting([&] { unlocked.must_stop(); });
    limits.cancelled = [&] { return unlocked.must_stop(); };
    work(limits);
  } catch (...) {
    failure = std::current_exception();
  }
  unlocked.finish();
  if (failure) std::rethrow_exception(failure);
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
