#pragma once

/// Lets the interpreter exit while a daemon thread is in this module.
///
/// Before 3.14, Python ends such a thread when it next asks for the lock, by unwinding its stack.
/// The C++ frames there would release objects without the lock, or abort. So the thread is stopped
/// where it stands instead, as later versions do.

#include <nanobind/nanobind.h>

#include <exception>

namespace catmouse::python {

/// Blocks until the process ends.
[[noreturn]] void park_thread();

/// Runs something that may ask for the lock. It must hold no Python object of its own meanwhile.
template <typename Work>
decltype(auto) or_park(Work work) {
  struct Guard {
    bool returned = false;

    ~Guard() {
      if (!returned && std::uncaught_exceptions() == 0) park_thread();
    }
  } guard;
  decltype(auto) result = work();
  guard.returned = true;
  return result;
}

/// Calls a Python function with objects.
template <typename... Objects>
nanobind::object call(nanobind::handle function, const Objects&... arguments) {
  return or_park([&] { return function(nanobind::handle(arguments)...); });
}

/// Stands for work that goes on without the lock. The process lets it stop before destroying the
/// library's static tables.
class UnlockedWork {
 public:
  UnlockedWork();
  UnlockedWork(const UnlockedWork&) = delete;
  UnlockedWork& operator=(const UnlockedWork&) = delete;
  ~UnlockedWork();

  static bool must_stop();
  /// For the interpreter to call last of all.
  static void stop_all();
};

}  // namespace catmouse::python
