#include "hunt/rereading.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <bit>
#include <set>

#include "core/text.hpp"
#include "hunt/settings.hpp"
#include "support/hunt_games.hpp"

namespace catmouse::hunt {
namespace {

constexpr int change_count = 10;

/// The first change is the highest bit, so that among as many changes a larger mask is earlier.
bool has_change(unsigned mask, int index) { return (mask >> (change_count - 1 - index) & 1U) != 0; }

Game changed_by(Game game, unsigned mask) {
  game.readings = {CheeseTies{has_change(mask, 0)},
                   MouseTarget{has_change(mask, 1)},
                   MouseStep{has_change(mask, 2)},
                   AfterMeal{has_change(mask, 3)},
                   CaptureTime{has_change(mask, 4)},
                   CaughtOnCheese{has_change(mask, 5)},
                   has_change(mask, 6)};
  return game;
}

Plan renotated(Plan plan, unsigned mask, int shift) {
  for (std::vector<Cell>& move : plan) {
    if (has_change(mask, 7)) std::swap(move[0].row, move[0].col);
    if (has_change(mask, 8)) move[0] = {move[0].row + shift, move[0].col + shift};
  }
  if (has_change(mask, 9)) std::ranges::reverse(plan);
  return plan;
}

/// Tries every set of changes on every answer.
std::optional<std::string> plain_fewest_changes(const std::vector<Answered>& answers) {
  std::optional<unsigned> best;
  for (unsigned mask = 0; mask < 1U << change_count; ++mask) {
    if (best && std::popcount(mask) > std::popcount(*best)) continue;
    const auto is_correct = [&](const Answered& one) {
      const Game game = changed_by(one.game, mask);
      if (!one.answer.plan) return solve(game, {.search = "bfs"}).winner == Side::mouse;
      return grade(game, renotated(*one.answer.plan, mask, -1)).wins;
    };
    if (std::ranges::all_of(answers, is_correct)) best = mask;
  }
  if (!best) return std::nullopt;
  Settings changes = settings().changed(changed_by({}, *best));
  changes.set_all(notation_settings().changed(
      {has_change(*best, 7), has_change(*best, 8), has_change(*best, 9)}));
  return to_text(changes);
}

std::optional<std::string> fewest_as_text(std::span<const Answered> answers) {
  const Limits limits;
  Budget budget(limits);
  const std::optional<Settings> changes = fewest_changes(answers, budget);
  return changes ? std::optional(to_text(*changes)) : std::nullopt;
}

TEST(Rereading, FindsTheFewestChangesAsTryingThemAllDoes) {
  Random random(13);
  int explained = 0;
  for (int round = 0; round < 25; ++round) {
    const auto mask = static_cast<unsigned>(random.below(1024) & random.below(1024));
    std::vector<Answered> answers;
    for (int board = 0; board < 3; ++board) {
      const Game game = testing::random_hunt({{6, 6}, 1, 1, 3, 1 + round % 2}, 3 * round + board);
      const std::optional<Chase> chase = solve(changed_by(game, mask)).chase;
      answers.push_back({game});
      if (chase && round + board != 5) answers.back().answer.plan = renotated(chase->plan, mask, 1);
    }
    const std::optional<std::string> expected = plain_fewest_changes(answers);
    EXPECT_EQ(fewest_as_text(answers), expected) << round;
    explained += expected.value_or("").empty() ? 0 : 1;
  }
  EXPECT_GT(explained, 10);
}

/// Changes are ruled out answer by answer, so one alone is the sharper test.
TEST(Rereading, RulesOutNoChangeThatOneAnswerNeeds) {
  Random random(17);
  std::set<std::string> found;
  for (int round = 0; round < 120; ++round) {
    const Game game = testing::random_hunt({{5, 5}, 1, 1 + round % 2, 4, 1 + round % 3}, round);
    const auto mask = static_cast<unsigned>(random.below(1024) & random.below(1024));
    std::vector<Answered> answer{{game}};
    if (std::optional<Chase> chase = solve(changed_by(game, mask)).chase) {
      if (round % 5 == 0) chase->plan.insert(chase->plan.begin(), game.cats);
      answer[0].answer.plan = renotated(chase->plan, mask, 1);
    }
    const std::optional<std::string> expected = plain_fewest_changes(answer);
    EXPECT_EQ(fewest_as_text(answer), expected) << round;
    found.insert(expected.value_or(""));
  }
  EXPECT_THAT(found, ::testing::IsSupersetOf({"cat-pass: yes", "after-meal: stop"}));
}

TEST(Rereading, AClaimMayNeedCatsThatCannotPass) {
  Answered claim{testing::hunt_of({"FCM.", "...."})};
  claim.game.readings = {.caught_on_cheese = CaughtOnCheese::eaten, .cat_pass = true};
  EXPECT_EQ(fewest_as_text({&claim, 1}), "cat-pass: no");
}

TEST(Rereading, AlsoUndoesChangesThatWereGiven) {
  Answered swapped{testing::standard_hunt(),
                   {Plan{{{4, 5}}, {{6, 4}}, {{7, 2}}, {{9, 3}}}, {.xy = true}}};
  EXPECT_EQ(fewest_as_text({&swapped, 1}), "plan-xy: no");
  swapped.answer.names_parts = true;
  EXPECT_EQ(fewest_as_text({&swapped, 1}), std::nullopt);
}

TEST(Rereading, ALimitLeavesAClaimOrItsReadingUnknown) {
  const Answered claim{testing::standard_hunt()};
  const Limits limits{.nodes = 1};
  Budget budget(limits);
  EXPECT_EQ(assess(claim, solve(claim.game, {}, limits), budget).grade.correct, std::nullopt);
  const Assessment refuted = assess(claim, solve(claim.game), budget);
  EXPECT_EQ(refuted.grade.correct, false);
  EXPECT_TRUE(refuted.gave_up && !refuted.reading);
}

}  // namespace
}  // namespace catmouse::hunt
