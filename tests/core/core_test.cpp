#include <gmock/gmock.h>

#include <atomic>
#include <numeric>

#include "core/budget_allocator.hpp"
#include "core/dilator.hpp"
#include "core/geometry.hpp"
#include "core/parallel.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "core/vector_target.hpp"
#include "support/property.hpp"

namespace catmouse {
namespace {

using testing::draw;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(Grid, TakesSidesFromOneTo4096) {
  EXPECT_EQ(floor_count(Grid({4096, 1})), 4096);
  EXPECT_EQ(floor_count(Grid({3, 21})), 63);
  for (const Size size : {Size{0, 1}, {1, -1}, {4097, 1}, {1, 4097}}) {
    EXPECT_THROW(Grid{size}, InputError);
  }
}

TEST(Grid, TakesOnlyTheBitsThatItHasCellsFor) {
  Grid expected({2, 3});
  expected.set_wall({0, 1});
  EXPECT_EQ(Grid({2, 3}, {~Word{2}, 7}), expected);
  EXPECT_EQ(floor_count(Grid({10, 10}, {0})), 36);
}

TEST(Grid, HasNoFloorOutsideIt) {
  Grid grid({2, 3});
  grid.set_wall({1, 0});
  EXPECT_TRUE(grid.is_floor({0, 2}));
  EXPECT_FALSE(grid.is_floor({1, 0}));
  EXPECT_FALSE(grid.is_floor({1, -1}));
  EXPECT_THROW(grid.set_wall({0, 3}), InputError);
}

bool is_one_jump_from(const Grid& grid, const Word* set, Cell cell, int jump) {
  for (const Offset direction : compass) {
    for (int length = 0; length <= jump && grid.is_floor(cell + direction * length); ++length) {
      if (contains(set, grid.size().index_of(cell + direction * length))) return true;
    }
  }
  return false;
}

RC_GTEST_PROP(Dilator, AgreesWithStepsOnEveryTargetAndRange, ()) {
  const Size size{draw(1, 24), draw(0, 1) == 0 ? draw(1, 20) : 64 * draw(1, 3) + draw(-1, 1)};
  const int jump = draw(0, 3) == 0 ? draw(1, 300) : draw(1, 8);
  Random random(draw(0, 1 << 30));
  Grid grid(size);
  std::vector<Word> set(words_for(size.cell_count()));
  const int wall_percent = draw(0, 20);
  for (int index = 0; index < size.cell_count(); ++index) {
    const bool wall = random.below(100) < wall_percent;
    grid.set_wall(size.cell_at(index), wall);
    if (!wall && random.below(40) == 0) insert(set.data(), index);
  }
  std::vector<Word> expected(set.size());
  for (int index = 0; index < size.cell_count(); ++index) {
    if (is_one_jump_from(grid, set.data(), size.cell_at(index), jump))
      insert(expected.data(), index);
  }
  const Limits limits;
  Budget budget(limits);
  const JumpStrides strides(grid, jump, budget);
  for (const VectorTarget target : supported_targets()) {
    use_target(target);
    Dilator dilator(strides, budget);
    std::vector<Word> whole(set.size());
    // Leaves the scratch space full, to show that stale words do no harm.
    dilator.dilate(strides.floor(), {0, strides.words()}, whole.data());
    for (int word = 0; word < strides.words(); word += block_words) {
      dilator.dilate(set.data(), {word, word + block_words}, &whole[word]);
    }
    RC_ASSERT(whole == expected);
  }
  use_target(supported_targets().front());
}

TEST(Budget, RefusesMemoryPastTheLimitAndGetsItBack) {
  const Limits limits{.memory_bytes = 4096};
  Budget budget(limits);
  {
    const BudgetVector<char> bytes(4096, budget);
    EXPECT_THAT([&] { MemoryClaim(budget, 2048); }, ThrowsMessage<GaveUp>(HasSubstr("4.0 KiB")));
    EXPECT_THAT([&] { budget.require_room(2048); }, ThrowsMessage<GaveUp>(HasSubstr("6.0 KiB")));
  }
  EXPECT_EQ(budget.room(), 4096U);
}

TEST(Budget, StopsAtEachLimit) {
  const Limits timed{.seconds = 0};
  EXPECT_THROW(Budget(timed).check(), GaveUp);
  const Limits counted{.nodes = 5};
  EXPECT_NO_THROW(Budget(counted).check_nodes(5));
  EXPECT_THROW(Budget(counted).check_nodes(6), GaveUp);
  const Limits cancelled{.cancelled = [] { return true; }};
  EXPECT_THROW(Budget(cancelled).check(), Cancelled);
}

TEST(ParallelFor, RunsEachIndexOnceWithAWorkerOfItsOwn) {
  std::vector<int> visits(10'000);
  std::vector<int> by_worker(3);
  parallel_for(visits.size(), 3, [&](std::size_t index, int worker) {
    ++visits[index];
    ++by_worker.at(worker);
  });
  EXPECT_THAT(visits, ::testing::Each(1));
  EXPECT_EQ(std::accumulate(by_worker.begin(), by_worker.end(), 0), 10'000);
}

TEST(ParallelFor, StopsAtAnExceptionAndRethrowsIt) {
  std::atomic<int> calls = 0;
  const auto fail = [&](std::size_t, int) {
    ++calls;
    throw Cancelled();
  };
  EXPECT_THROW(parallel_for(1000, 2, fail), Cancelled);
  EXPECT_LE(calls, 2);
}

TEST(Text, SpellsNumbersAndPlaces) {
  EXPECT_EQ(grouped(999), "999");
  EXPECT_EQ(grouped(2'259'908'982), "2,259,908,982");
  EXPECT_EQ(counted(1, "mouse", "mice"), "1 mouse");
  EXPECT_EQ(counted(1200, "turn"), "1,200 turns");
  EXPECT_EQ(byte_size(390'000'000), "372 MiB");
  EXPECT_EQ(located({"a.txt", 4}, "bad"), "a.txt:4: bad");
  EXPECT_EQ(located({}, "bad"), "bad");
}

TEST(Text, CountsASwapAsOneEdit) {
  EXPECT_EQ(edit_distance("cat-jmup", "cat-jump"), 1);
  EXPECT_EQ(edit_distance("kitten", "sitting"), 3);
  EXPECT_EQ(edit_distance("", "abc"), 3);
}

TEST(Text, ReplacesMalformedUtf8) {
  EXPECT_EQ(valid_utf8("caf\u00e9 \U0001F408"), "caf\u00e9 \U0001F408");
  EXPECT_EQ(valid_utf8("caf\xe9"), "caf\uFFFD");
  EXPECT_EQ(valid_utf8("\xc0\x80"), "\uFFFD");
  EXPECT_EQ(valid_utf8("\xed\xa0\x80"), "\uFFFD");
}

}  // namespace
}  // namespace catmouse
