// A thread that waits for others goes on looking. If it did not, these would never end.

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "core/memory_shares.hpp"
#include "core/parallel.hpp"

namespace catmouse {
namespace {

void spin_until(const std::atomic<bool>& flag) {
  while (!flag) std::this_thread::yield();
}

TEST(WhileWaiting, LooksWhileAnotherThreadFinishesALoop) {
  std::atomic<bool> other_began = false;
  std::atomic<bool> looked = false;
  {
    const WhileWaiting waiting([&] { looked = true; });
    parallel_for(2, 2, [&](std::size_t, int worker) {
      if (worker != 0) other_began = true;
      spin_until(worker == 0 ? other_began : looked);
    });
  }
  EXPECT_TRUE(looked);
  EXPECT_EQ(WhileWaiting::current(), nullptr);
}

TEST(WhileWaiting, LooksWhileAnotherThreadHasAllTheMemory) {
  MemoryShares shares({}, 2);
  std::atomic<bool> other_is_alone = false;
  std::atomic<bool> looked = false;
  std::thread other([&] {
    shares.run([&](const Limits&, bool alone) {
      other_is_alone = alone;
      if (alone) spin_until(looked);
      return alone;
    });
  });
  spin_until(other_is_alone);
  const WhileWaiting waiting([&] { looked = true; });
  shares.run([](const Limits&, bool) { return true; });
  other.join();
  EXPECT_TRUE(looked);
}

}  // namespace
}  // namespace catmouse
