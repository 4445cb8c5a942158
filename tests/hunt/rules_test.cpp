#include "hunt/rules.hpp"

#include <gmock/gmock.h>

#include "core/text.hpp"
#include "hunt/check.hpp"
#include "hunt/knight.hpp"
#include "support/hunt_games.hpp"

namespace catmouse::hunt {
namespace {

using ::testing::HasSubstr;
using testing::hunt_of;
using testing::standard_hunt;
using ::testing::ThrowsMessage;
using Cells = std::vector<Cell>;

TEST(Rules, TiesGoToTheLargerSumAndThenTheLargerRow) {
  const auto choice = [](const Cells& cheeses) { return cheeses[chosen_cheese({5, 5}, cheeses)]; };
  EXPECT_EQ(choice({{3, 5}, {5, 7}, {5, 3}}), (Cell{5, 7}));
  EXPECT_EQ(choice({{5, 7}, {7, 5}, {3, 5}}), (Cell{7, 5}));
  EXPECT_EQ(choice({{7, 4}, {6, 7}}), (Cell{6, 7}));
  EXPECT_EQ(choice({{4, 6}, {6, 4}}), (Cell{6, 4}));
  EXPECT_EQ(choice({{7, 7}, {5, 3}}), (Cell{5, 3}));
}

TEST(Rules, AMouseStepsDiagonallyFirst) {
  const State state = start_of(hunt_of({"M...C", ".....", "....F"}));
  EXPECT_EQ(coming_paths(state, 99).front(), (Cells{{1, 1}, {2, 2}, {2, 3}, {2, 4}}));
  EXPECT_EQ(coming_paths(state, 1).front(), (Cells{{1, 1}}));
}

TEST(Rules, AMouseCaughtOnACheeseHasNotEatenIt) {
  State state = start_of(hunt_of({"MF", "..", "C."}));
  EXPECT_TRUE(play_move(state, Cells{{0, 1}}).front().caught);
  EXPECT_EQ(ending(state.world), Side::cat);
  EXPECT_EQ(state.world.cheeses.size(), 1);
}

TEST(Rules, OnlyTheLastStepOfAMoveCanBeCaught) {
  State state = start_of(hunt_of({"MF..F", ".....", "C...."}, 2));
  const MouseMove move = play_move(state, Cells{{0, 1}}).front();
  EXPECT_FALSE(move.caught);
  EXPECT_EQ(move.steps, (Cells{{0, 1}, {0, 2}}));
  EXPECT_EQ(move.eaten, (Cells{{0, 1}}));
}

TEST(Rules, ALaterMouseSeesWhatAnEarlierOneAte) {
  State state = start_of(hunt_of({"CMFM..F"}));
  play_move(state, Cells{{0, 0}});
  EXPECT_EQ(state.world.mice[1], (Cell{0, 4}));
}

TEST(Rules, OneCatCatchesEveryMouseOnItsCell) {
  State state = start_of(hunt_of({"MFM", "...", "C.."}));
  play_move(state, Cells{{0, 1}});
  EXPECT_EQ(ending(state.world), Side::cat);
}

TEST(Rules, ACatStaysOnlyIfItHasNoLeap) {
  EXPECT_EQ(legal_moves({3, 3}, {1, 1}), (Cells{{1, 1}}));
  EXPECT_EQ(legal_moves({3, 3}, {0, 0}), (Cells{{1, 2}, {2, 1}}));
  State state = start_of(standard_hunt());
  EXPECT_THROW(play_move(state, Cells{{6, 2}}), InputError);
  EXPECT_EQ(state, start_of(standard_hunt()));
}

TEST(Rules, BadGamesAreRefusedWithTheCause) {
  const auto refuses = [](const Game& game, const char* cause) {
    EXPECT_THAT([&] { require_valid(game); }, ThrowsMessage<InputError>(HasSubstr(cause)));
  };
  refuses(hunt_of({"CM."}), "no cheese");
  refuses(hunt_of({".MF"}), "no cat");
  refuses(hunt_of({std::string(17, 'C') + "MF"}), "at most 16");
  refuses(hunt_of({std::string(33, 'M') + "CF"}), "at most 32");
  refuses(hunt_of({"CMF"}, 65), "from 1 to 64");
  refuses({{2, 2}, {{0, 0}}, {{0, 1}}, {{2, 0}}}, "cheese at 2,0 is outside");
  refuses({{2, 2}, {{0, 0}}, {{0, 1}}, {{0, 0}}}, "two pieces are on 0,0");
  EXPECT_THROW(require_valid(State{{2, 2}, 1, {{0, 0}}, {{Cell{1, 1}}, {{1, 1}}}}), InputError);
}

/// Grows the reach set of every cell by the plain rules, until it can only repeat.
void expect_knight_agrees_with_the_rules(Size size) {
  const Knight knight(size);
  std::vector<Cells> moves_from;
  moves_from.reserve(size.cell_count());
  for (int index = 0; index < size.cell_count(); ++index) {
    moves_from.push_back(legal_moves(size, size.cell_at(index)));
  }
  for (int from = 0; from < size.cell_count(); ++from) {
    std::string set(size.cell_count(), '.');
    set[from] = 'x';
    for (int moves = 0; moves < (size.rows + size.cols) / 2 + 6; ++moves) {
      std::string claimed(set.size(), '.');
      std::string next = claimed;
      for (int to = 0; to < size.cell_count(); ++to) {
        if (knight.reaches(size.cell_at(from), size.cell_at(to), moves)) claimed[to] = 'x';
        if (set[to] == '.') continue;
        for (const Cell cell : moves_from[to]) next[size.index_of(cell)] = 'x';
      }
      ASSERT_EQ(claimed, set) << to_text(size) << " from " << from << " in " << moves;
      set = next;
    }
  }
}

TEST(Knight, AgreesWithTheRulesOnEveryShapeOfBoard) {
  for (int rows = 1; rows <= 7; ++rows) {
    for (int cols = 1; cols <= 9; ++cols) expect_knight_agrees_with_the_rules({rows, cols});
  }
  for (const Size size : {Size{2, 31}, {3, 30}, {29, 4}, {5, 20}, {12, 12}}) {
    expect_knight_agrees_with_the_rules(size);
  }
}

TEST(Knight, FarDistancesFallByOneAlongSomeLeap) {
  const Size size{150, 200};
  const Knight knight(size);
  for (int index = 1; index < size.cell_count(); ++index) {
    int nearest = Knight::unreachable;
    for (const Cell cell : legal_moves(size, size.cell_at(index))) {
      nearest = std::min(nearest, knight.distance({0, 0}, cell));
    }
    ASSERT_EQ(knight.distance({0, 0}, size.cell_at(index)), nearest + 1) << index;
  }
}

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
