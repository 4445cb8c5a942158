#include "leaving.hpp"

#include <atomic>
#include <chrono>
#include <thread>

namespace catmouse::python {
namespace {

std::atomic<int> threads_at_work = 0;
std::atomic<bool> interpreter_gone = false;

}  // namespace

void park_thread() {
  for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
}

UnlockedWork::UnlockedWork() { ++threads_at_work; }

UnlockedWork::~UnlockedWork() { --threads_at_work; }

bool UnlockedWork::must_stop() { return interpreter_gone.load(std::memory_order_relaxed); }

void UnlockedWork::stop_all() {
  interpreter_gone = true;
  // Not for ever: the child of a fork has the count, but not the threads.
  for (int waits = 0; threads_at_work > 0 && waits < 1000; ++waits) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

}  // namespace catmouse::python
