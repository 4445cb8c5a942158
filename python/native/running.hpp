#pragma once

/// The two ways to run long work so that Ctrl-C stops it, and room for its results.

#include <functional>
#include <string>
#include <utility>

#include "catmouse/limits.hpp"

namespace catmouse::python {

/// Runs work that touches no Python object, without the interpreter's lock.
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

/// A result as its line of JSON, and as a sentence for people.
using Report = std::pair<std::string, std::string>;

/// Throws GaveUp unless the objects that Python will make of the JSON fit the memory limit.
Report report_within(const Limits& limits, std::string json, std::string sentence);

/// Throws GaveUp unless a result of that size fits the memory limit.
void require_room(const Limits& limits, double bytes);

/// The sentence that starts a text for people.
inline std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

}  // namespace catmouse::python
