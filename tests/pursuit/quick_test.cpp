// The solver of small boards, against the table and the plain solver, on every vector target.

#include "pursuit/small/quick.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "pursuit/part.hpp"
#include "pursuit/random_games.hpp"
#include "pursuit/rules.hpp"
#include "pursuit/small_graphs.hpp"

namespace catmouse::pursuit {
namespace {

const Limits alone{.threads = 1};

std::optional<int> rounds_by_table(const Arena& arena, int cats) {
  Budget budget(alone);
  const std::vector<int> places = places_of(arena.board);
  const auto capture = Part(arena, places, budget).capture_by_table(cats);
  return capture ? std::optional(capture->rounds) : std::nullopt;
}

/// The answer, which must be the same on every target.
std::optional<QuickAnswer> on_each_target(const Arena& arena, NumberQuestion question) {
  auto first = quick_answer(arena, question, alone);
  for (const VectorTarget target : supported_targets().subspan(1)) {
    use_target(target);
    const auto other = quick_answer(arena, question, alone);
    EXPECT_TRUE(first ? other && other->cats == first->cats && other->caught == first->caught &&
                            other->capture == first->capture
                      : !other);
  }
  use_target(supported_targets().front());
  return first;
}

/// Returns the capture, or none if the mouse escapes or the board was left to other solvers.
std::optional<Capture> expect_rounds(const Arena& arena, int cats, std::optional<int> rounds) {
  if (const auto verdict = on_each_target(arena, {.cats = cats})) {
    EXPECT_EQ(verdict->caught, rounds.has_value());
  }
  const auto found = on_each_target(arena, {.cats = cats, .rounds = true});
  if (!found) return std::nullopt;
  EXPECT_EQ(found->caught ? std::optional(found->capture.rounds) : std::nullopt, rounds);
  return found->caught ? std::optional(found->capture) : std::nullopt;
}

/// False if the board was left to other solvers.
bool expect_number_of_table(const Arena& arena) {
  const auto found = on_each_target(arena, {.rounds = true});
  if (!found) return false;
  EXPECT_EQ(rounds_by_table(arena, found->cats), found->capture.rounds);
  EXPECT_TRUE(found->cats == 1 || !rounds_by_table(arena, found->cats - 1));
  EXPECT_EQ(on_each_target(arena, {}).value().cats, found->cats);
  return true;
}

Arena under_rules(Graph graph, int rules) {
  return {.board = std::move(graph),
          .cat_pass = (rules & 1) == 0,
          .mouse_pass = (rules & 2) == 0,
          .lazy = (rules & 4) != 0};
}

/// Those of 8 vertices take the rules in turn, and all the others take all eight.
TEST(QuickAnswer, AgreesWithTheTableOnEveryGraphUpToEightVertices) {
  int graphs = 0;
  for (int vertices = 1; vertices <= 8; ++vertices) {
    for_each_graph(generated(std::to_string(vertices)), [&](auto rows) {
      ++graphs;
      for (int rules = 0; rules < 8 && !HasFailure(); ++rules) {
        if (vertices == 8 && rules != graphs % 8) continue;
        const bool answered = expect_number_of_table(under_rules(graph_of(rows), rules));
        EXPECT_TRUE(answered || vertices > 6);
        EXPECT_FALSE(HasFailure()) << "graph " << graphs << ", rules " << rules;
      }
    });
  }
  EXPECT_EQ(graphs, 13'598);
}

TEST(QuickAnswer, AgreesWithThePlainSolverUnderEveryRule) {
  int captures = 0;
  for (int seed = 0; seed < 150 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(20, seed);
    const int cats = 1 + seed % 4;
    const Arena arena = random_arena(random, std::array{64, 18, 8, 5}[cats - 1]);
    const plain::Solver judge(arena, cats);
    const auto capture = expect_rounds(arena, cats, judge.fewest_rounds());
    if (!capture) continue;
    ++captures;
    EXPECT_EQ(std::ssize(capture->start), cats);
    EXPECT_TRUE(std::ranges::is_sorted(capture->start));
    EXPECT_EQ(judge.rounds_from(capture->start), capture->rounds);
  }
  EXPECT_GT(captures, 50);
}

TEST(QuickAnswer, AgreesWithTheTableOnLargerBoards) {
  int captures = 0;
  for (int seed = 0; seed < 160 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(21, seed);
    const int cats = 2 + seed % 4;
    const Arena arena = random_arena(random, std::array{64, 40, 20, 11}[cats - 2]);
    if (expect_rounds(arena, cats, rounds_by_table(arena, cats))) ++captures;
  }
  EXPECT_GT(captures, 30);
}

TEST(QuickAnswer, AgreesWithTheTableOnEachSideOfEachWidth) {
  for (const int vertices : {16, 17, 24, 25, 32, 33, 48, 49, 64}) {
    for (const int rules : {0, 3, 4}) {
      const Arena ring = under_rules(cycle_with_chords(vertices), rules);
      EXPECT_TRUE(expect_number_of_table(ring)) << vertices << " vertices, rules " << rules;
    }
  }
}

TEST(QuickAnswer, SaysHowTheNumberWasSettled) {
  const auto why = [](Graph graph) {
    return why_of(quick_answer({.board = std::move(graph)}, {}, alone).value());
  };
  EXPECT_EQ(why(cycle_with_chords(3)), why_of(Lower::one_cat, Upper::corners));
  EXPECT_EQ(why(cycle_with_chords(6)), why_of(Lower::corners, Upper::guards));
  EXPECT_EQ(why(cycle_with_chords(9)), why_of(Lower::corners, Upper::table));
  EXPECT_EQ(why(petersen()), why_of(Lower::table, Upper::table));
  EXPECT_NE(why(Graph(2, {})).lower.find("parts"), std::string::npos);
}

TEST(QuickAnswer, LeavesWhatIsTooLargeToOtherSolvers) {
  EXPECT_FALSE(quick_answer({.board = cycle_with_chords(65)}, {}, alone));
  EXPECT_FALSE(quick_answer({.board = hypercube(6)}, {}, alone));
  EXPECT_FALSE(quick_answer({.board = petersen()}, {}, {.memory_bytes = 2'000}));
  EXPECT_FALSE(quick_answer({.board = petersen()}, {.cats = max_cats + 1}, alone));
}

}  // namespace
}  // namespace catmouse::pursuit
