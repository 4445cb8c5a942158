#include "hunt/check.hpp"

#include <gmock/gmock.h>

#include "support/drawn_hunts.hpp"

namespace catmouse::hunt {
namespace {

using ::testing::HasSubstr;
using testing::hunt_of;
using testing::standard_hunt;
using Cells = std::vector<Cell>;

Grade grade_of(const Cells& cells, const Game& game = standard_hunt()) {
  Plan plan;
  for (const Cell cell : cells) plan.push_back({cell});
  return grade(game, plan);
}

TEST(Check, AWinningPlanMayBeginWithTheStart) {
  for (const Grade& graded : {grade_of({{5, 4}, {4, 6}, {2, 7}, {3, 9}}),
                              grade_of({{6, 2}, {5, 4}, {4, 6}, {2, 7}, {3, 9}})}) {
    EXPECT_TRUE(graded.legal && graded.wins && !graded.problem);
    EXPECT_EQ(graded.played, (Cost{1, 4}));
  }
  const Game stuck = hunt_of({"M.C.F"});
  EXPECT_EQ(grade_of(Cells(2, {0, 2}), stuck).played, (Cost{0, 2}));
  EXPECT_TRUE(grade_of(Cells(3, {0, 2}), stuck).wins);
  EXPECT_FALSE(grade_of(Cells(4, {0, 2}), stuck).legal);
}

TEST(Check, NamesTheFirstBadMove) {
  const auto illegal = [](const Cells& cells, const char* problem) {
    const Grade graded = grade_of(cells);
    EXPECT_FALSE(graded.legal || graded.wins);
    EXPECT_THAT(graded.problem.value(), HasSubstr(problem));
  };
  illegal({{5, 4}, {5, 5}, {0, 0}},
          "Move 2 is illegal: the cat goes from 5,4 to 5,5, which is not");
  illegal({{6, 2}, {5, 4}, {5, 4}}, "Move 2 is illegal: the cat stays on 5,4");
  illegal({{5, 0}, {4, -2}}, "off the 12x12 board");
  illegal({{5, 4}, {4, 6}, {2, 7}, {3, 9}, {2, 7}}, "Move 5 is illegal: the game ended when");
  EXPECT_THAT(grade(standard_hunt(), {{{5, 4}, {5, 4}}}).problem.value(), HasSubstr("has 2 cells"));
}

TEST(Check, SaysHowTheMiceGotAway) {
  const Grade short_plan = grade_of({{5, 4}, {4, 6}});
  EXPECT_TRUE(short_plan.legal);
  EXPECT_EQ(short_plan.problem, "The plan ends after move 2 with the mouse still free at 1,9.");
  EXPECT_EQ(grade_of({{0, 0}}, hunt_of({"CMF"})).problem,
            "The plan loses: the mouse ate the last cheese, at 0,2, on move 1.");
}

RC_GTEST_PROP(Check, WinsIsWhatTheGradeSaysInAnyNotation, ()) {
  const auto draw_notation = [] {
    return Notation{testing::draw(0, 1) == 1, testing::draw(0, 1) == 1, testing::draw(0, 1) == 1};
  };
  Game game = testing::draw_game_and_readings({{7, 7}, 2, 2, 8, 2});
  Plan plan = solve(game).chase.value_or(Chase()).plan;
  const int change = testing::draw(0, 5);
  if (change == 0) plan.insert(plan.begin(), game.cats);
  if (change == 1 && !plan.empty()) plan.push_back(plan.front());
  if (change == 2 && !plan.empty()) plan.back().pop_back();
  if (change == 3) game.readings = testing::draw_readings();
  const Notation read_in = draw_notation();
  const Notation meant = draw_notation();
  RC_ASSERT(wins(game, reread(plan, meant, read_in), read_in, meant) == grade(game, plan).wins);
}

TEST(Check, OptimalityIsUnknownOnlyIfNothingBetterWasFound) {
  const Grade graded{.wins = true, .played = {1, 6}};
  const GaveUp gave_up(Resource::time, "");
  EXPECT_EQ(is_optimal(graded, {.chase = Chase{.cost = {1, 6}}}), true);
  EXPECT_EQ(is_optimal(graded, {.chase = Chase{.cost = {0, 9}}, .gave_up = gave_up}), false);
  EXPECT_EQ(is_optimal(graded, {.chase = Chase{.cost = {1, 6}}, .gave_up = gave_up}), std::nullopt);
  EXPECT_EQ(is_optimal({}, {.gave_up = gave_up}), false);
}

}  // namespace
}  // namespace catmouse::hunt
