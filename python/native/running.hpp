#pragma once

/// The two ways to run long work so that Ctrl-C stops it, and room for its results.

#include <functional>
#include <utility>

#include "catmouse/limits.hpp"

namespace catmouse::python {

/// Runs work that touches no Python object, without the interpreter's lock. It stays on the calling
/// thread, since starting another would take far longer than small work does.
void run_unlocked(Limits limits, const std::function<void(const Limits&)>& work);

/// As run_unlocked(), for work that gives a result.
template <typename Work>
auto unlocked(Limits limits, Work work) {
  decltype(work(limits)) result{};
  run_unlocked(std::move(limits), [&](const Limits& watched) { result = work(watched); });
  return result;
}

/// The limits for work that calls back into Python, and so keeps the lock and the calling thread.
Limits on_this_thread(Limits limits);

/// Throws GaveUp unless a result of that size fits the memory limit.
void require_room(const Limits& limits, double bytes);

}  // namespace catmouse::python
