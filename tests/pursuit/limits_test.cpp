// What the solvers do at a limit, and with a game that breaks the rules.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <functional>
#include <vector>

#include "pursuit/boards.hpp"

namespace catmouse::pursuit {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using Question = std::function<void(const Limits&)>;

template <typename Error>
Error error_from(const Question& question, const Limits& limits) {
  try {
    question(limits);
  } catch (const Error& error) {
    return error;
  }
  throw std::logic_error("it was answered");
}

/// Each function of the header that builds a table for that many cats.
std::vector<Question> questions_about(const Arena& arena, int cats) {
  const Game game{arena, {.mouse = 27, .cats = std::vector(cats, 0)}};
  return {[=](const Limits& limits) { winner(game, limits); },
          [=](const Limits& limits) { solve(game, limits); },
          [=](const Limits& limits) { analyse(game, limits); },
          [=](const Limits& limits) { const Table table(arena, cats, limits); },
          [=](const Limits& limits) { capture_with(arena, cats, limits); }};
}

TEST(AtALimit, ATableThatCannotFitIsRefusedWithItsSize) {
  // C(10,002, 3) placements of 1,256 bytes.
  for (const Question& question : questions_about({.board = Grid({100, 100})}, 3)) {
    const auto error = error_from<GaveUp>(question, {.memory_bytes = 1 << 20});
    EXPECT_EQ(error.resource(), Resource::memory);
    EXPECT_THAT(error.what(), HasSubstr("needs at least"));
    EXPECT_THAT(error.what(), HasSubstr("TiB"));
    EXPECT_GT(error.bytes_wanted(), 200'000'000'000'000U);
  }
}

TEST(AtALimit, ASizeBeyondAnyIntegerIsStillRefused) {
  for (const Question& question : questions_about({.board = Grid({300, 300})}, max_cats)) {
    EXPECT_EQ(error_from<GaveUp>(question, {.memory_bytes = 1 << 22}).resource(), Resource::memory);
  }
}

TEST(AtALimit, TheMemoryThatARefusalAsksForIsEnough) {
  for (const Arena& arena :
       {Arena{.board = torus(8)},
        Arena{
            .board = torus(8), .food = {1}, .mouse_pass = false, .cat_on_food = CatOnFood::barred},
        Arena{.board = torus(8), .lazy = true}}) {
    for (const Question& question : questions_about(arena, 3)) {
      const auto error = error_from<GaveUp>(question, {.memory_bytes = 100'000});
      EXPECT_NO_THROW(question({.memory_bytes = error.bytes_wanted()}));
    }
  }
}

TEST(AtALimit, OnlyThePlacesThatThePiecesCanReachTakeMemory) {
  Grid grid({200, 200});
  for (const Cell wall : {Cell{0, 3}, Cell{1, 0}, Cell{1, 1}, Cell{1, 2}})
    grid.set_wall(wall, true);
  const Game game{{.board = grid}, {.mouse = 2, .cats = {0, 0, 0}}};
  EXPECT_EQ(solve(game, {.memory_bytes = 100'000}).forced, (Forced{Side::cat, 4}));
}

TEST(AtALimit, NumberSaysWhatItHasProved) {
  // No capture is sought by bounds for lazy cats, so the table must go on from the havens.
  const Question lazy = [](const Limits& limits) {
    number({.board = hypercube(7), .lazy = true}, limits);
  };
  const auto error = error_from<NumberGaveUp>(lazy, {.memory_bytes = 2'000'000});
  EXPECT_EQ(error.more_than(), 3);
  EXPECT_EQ(error.bounds().at_most, 128);
  EXPECT_THAT(error.bounds().why.lower, HasSubstr("haven"));
  EXPECT_EQ(error.number(), std::nullopt);
  EXPECT_EQ(error.resource(), Resource::memory);

  // Room to settle the number, but not for the two tables that count rounds.
  const Question rounds = [](const Limits& limits) { capture({.board = hypercube(6)}, limits); };
  EXPECT_EQ(error_from<NumberGaveUp>(rounds, {.memory_bytes = 8'000'000}).number(), 4);
}

TEST(AtALimit, TimeThatHasRunOutIsNeverAnAnswer) {
  const Arena arena{.board = torus(9)};
  std::vector<Question> questions = questions_about(arena, 3);
  questions.emplace_back([&](const Limits& limits) { number(arena, limits); });
  questions.emplace_back([&](const Limits& limits) { can_catch(arena, 3, limits); });
  for (const Question& question : questions) {
    EXPECT_EQ(error_from<GaveUp>(question, {.seconds = 0}).resource(), Resource::time);
  }
}

TEST(Cancelling, IsHeardInsideAPassAndEndsTheWork) {
  constexpr int threads = 2;
  for (const Question& question : questions_about({.board = torus(12)}, 3)) {
    // Each of these makes fewer than 100 passes.
    for (const int patience : {0, 20, 150}) {
      std::atomic<int> polls = 0;
      EXPECT_THROW(question({.threads = threads, .cancelled = [&] { return ++polls > patience; }}),
                   Cancelled);
      EXPECT_LE(polls, patience + threads);
    }
  }
}

TEST(ABadGame, IsRefusedWithItsCause) {
  const Arena ring{.board = cycle_with_chords(5)};
  const auto refuses = [](const char* cause) {
    return ThrowsMessage<InputError>(HasSubstr(cause));
  };
  EXPECT_THAT([&] { solve({ring, {.mouse = 5, .cats = {0}}}); }, refuses("vertices are 0 to 4"));
  EXPECT_THAT([&] { winner({ring, {.mouse = 1}}); }, refuses("from 1 to 8 cats, not 0"));
  EXPECT_THAT([&] { can_catch(ring, 9); }, refuses("from 1 to 8 cats, not 9"));
  EXPECT_THAT([] { number(Arena{}); }, refuses("no vertices"));
  const Graph one_way(2, std::vector<Edge>{{0, 1}}, Graph::Edges::one_way);
  EXPECT_THAT([&] { number(Arena{.board = one_way}); }, refuses("set directed to yes"));
  const Position one_cat{.mouse = 1, .cats = {0}};
  EXPECT_THAT([&] { Table(ring, 2).forced(one_cat); }, refuses("for 2 cats, not 1"));
}

}  // namespace
}  // namespace catmouse::pursuit
