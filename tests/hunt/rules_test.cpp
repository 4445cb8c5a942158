#include "hunt/rules.hpp"

#include <gmock/gmock.h>

#include "hunt/match.hpp"
#include "support/drawn_hunts.hpp"
#include "support/plain_hunt_rules.hpp"

namespace catmouse::hunt {
namespace {

using ::testing::HasSubstr;
using testing::hunt_of;
using testing::standard_hunt;
using ::testing::ThrowsMessage;
using Cells = std::vector<Cell>;

TEST(Rules, TiesGoToTheLargerSumAndThenTheLargerRow) {
  const auto choice = [](const Cells& cheeses) {
    return cheeses[chosen_cheese({5, 5}, cheeses, CheeseTies::south_east)];
  };
  EXPECT_EQ(choice({{3, 5}, {5, 7}, {5, 3}}), (Cell{5, 7}));
  EXPECT_EQ(choice({{5, 7}, {7, 5}, {3, 5}}), (Cell{7, 5}));
  EXPECT_EQ(choice({{7, 4}, {6, 7}}), (Cell{6, 7}));
  EXPECT_EQ(choice({{4, 6}, {6, 4}}), (Cell{6, 4}));
  EXPECT_EQ(choice({{7, 7}, {5, 3}}), (Cell{5, 3}));
}

TEST(Rules, AMouseStepsDiagonallyFirst) {
  State state = start_of(hunt_of({"M...C", ".....", "....F"}, 9));
  EXPECT_EQ(move_mice(state.world, state.rules).front().steps,
            (Cells{{1, 1}, {2, 2}, {2, 3}, {2, 4}}));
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
  EXPECT_EQ(legal_moves({3, 3}, {}, {1, 1}), (Cells{{1, 1}}));
  EXPECT_EQ(legal_moves({3, 3}, {}, {0, 0}), (Cells{{1, 2}, {2, 1}}));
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
  EXPECT_THROW(require_valid(State{{2, 2}, {}, {{0, 0}}, {{Cell{1, 1}}, {{1, 1}}}}), InputError);
}

RC_GTEST_PROP(Rules, AgreeWithASecondWritingUnderAnyReadings, ()) {
  State state = start_of(testing::draw_game_and_readings({{12, 12}, 4, 6, 20, 4}));
  const testing::PlainHuntRules plain(state);
  testing::HuntPosition position = testing::position_of(state);
  while (!testing::PlainHuntRules::winner(position)) {
    for (Cell& cat : position.cats) {
      const Cells moves = plain.moves_from(cat);
      RC_ASSERT(legal_moves(state.size, state.rules.readings, cat) == moves);
      cat = *rc::gen::elementOf(moves);
    }
    plain.finish_move(position);
    play_move(state, position.cats);
    RC_ASSERT(state == plain.state_of(position));
    require_valid(state);
  }
  RC_ASSERT(ending(state.world) == testing::PlainHuntRules::winner(position));
}

TEST(Match, IsPlayedACatAtATimeAndTakenBack) {
  const Game game = hunt_of({"MFM.", "....", "C.C.", "...F"});
  Match match(game);
  EXPECT_FALSE(match.undo());
  EXPECT_FALSE(match.move_cat({1, 2}));
  EXPECT_THROW(match.move_cat({1, 2}), InputError);
  EXPECT_EQ(match.legal_moves(), (Cells{{0, 1}, {0, 3}, {1, 0}, {3, 0}}));
  EXPECT_TRUE(match.move_cat({0, 1}));
  EXPECT_EQ(captures_of(match.last_move()), (std::vector<Capture>{{1, 2, {1, 2}, {0, 1}}}));
  EXPECT_EQ(match.winner(), Side::cat);
  EXPECT_EQ(match.cost(), (Cost{0, 1}));
  EXPECT_THROW(match.move_cat({0, 0}), InputError);

  EXPECT_TRUE(match.undo());
  match.move_cat({1, 2});
  EXPECT_TRUE(match.undo());
  EXPECT_TRUE(match.moved_cats().empty());
  EXPECT_EQ(match.state(), start_of(game));
}

}  // namespace
}  // namespace catmouse::hunt
