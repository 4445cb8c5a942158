#include "core/memory_shares.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "core/parallel.hpp"

namespace catmouse {
namespace {

TEST(MemoryShares, RunsAJobThatOutgrewItsShareAgainWithNobodyBesideIt) {
  MemoryShares shares({.memory_bytes = 1000, .threads = 4}, 4);
  std::atomic<std::uint64_t> promised = 0;
  std::atomic<int> finished = 0;
  parallel_for(400, 4, [&](std::size_t job, int) {
    const std::uint64_t needed = job % 7 == 0 ? 1000 : 250;
    shares.run([&](const Limits& limits, bool alone) {
      EXPECT_LE(promised += *limits.memory_bytes, 1000);
      EXPECT_EQ(limits.threads, alone ? 4 : 1);
      std::this_thread::yield();
      promised -= *limits.memory_bytes;
      if (needed > *limits.memory_bytes) return false;
      ++finished;
      return true;
    });
  });
  EXPECT_EQ(finished, 400);
}

TEST(MemoryShares, GivesASingleWorkerEverythingAtOnce) {
  int attempts = 0;
  MemoryShares({.memory_bytes = 1000}, 1).run([&](const Limits& limits, bool alone) {
    ++attempts;
    EXPECT_TRUE(alone);
    EXPECT_EQ(limits.memory_bytes, 1000);
    return false;
  });
  EXPECT_EQ(attempts, 1);
}

}  // namespace
}  // namespace catmouse
