#include <string>

#include "asking.hpp"

namespace catmouse::api {
namespace {

/// The board of docs/lesson.md.
const std::string lesson_keys = R"("grid": ["...F", ".#.#", ".M.C"], "catJump": 1, "mouseJump": 2)";

std::string lesson(std::string_view route, const std::string& more = "") {
  return ask_page(route, object(lesson_keys, more));
}

TEST(Why, TheWinnersFirstMoveIsOneBranch) {
  EXPECT_EQ(lesson("why"),
            R"({"ended":null,"branches":[{"says":"The mouse goes to 2,0. Every nearer place is )"
            R"(guarded, so it goes round, 3 moves from the food, the cat 4.","clue":"Every nearer )"
            R"(place is guarded, so it goes round, 3 moves from the food, the cat 4.","prospect":)"
            R"("The mouse wins by turn 7.","tone":"mouse","opens":true,"main":true,)"
            R"("lines":[[[2,0]]]}]})"
            "\n");
}

TEST(Why, EachReplyHasALineAndTurnsCountFromTheStart) {
  EXPECT_THAT(lesson("why", R"("played": [[2,0]])"),
              AllOf(HasSubstr("If the cat goes to 2,2 or 2,3, the mouse goes to 0,0."),
                    HasSubstr(R"("lines":[[[2,2],[0,0]],[[2,3],[0,0]]])")));
  EXPECT_THAT(lesson("why", R"("played": [[2,0], [2,2], [0,0], [1,2], [0,1]])"),
              AllOf(HasSubstr("That takes the food on turn 7."), HasSubstr(R"("opens":false)")));
}

TEST(Why, ACaptureIsPlayedOut) {
  EXPECT_THAT(
      lesson("why", R"("played": [[2,1], [2,2]])"),
      AllOf(HasSubstr("it is caught at once."), HasSubstr("[[2,1],[2,1]]"), HasSubstr("[[2,2]]")));
}

TEST(Why, TheTurnLimitEndsABranch) {
  EXPECT_THAT(
      lesson("why", R"("turnLimit": 6, "played": [[2,0]])"),
      AllOf(HasSubstr("The mouse cannot win before turn 7."), HasSubstr(R"("tone":"late")")));
  EXPECT_THAT(lesson("why", R"("turnLimit": 3, "played": [[2,0]])"),
              AllOf(HasSubstr("The mouse runs out of turns."), HasSubstr(R"("opens":false)")));
  EXPECT_THAT(lesson("why", R"("turnLimit": 3, "played": [[2,0], [2,2]])"),
              HasSubstr(R"("branches":[])"));
  EXPECT_THAT(lesson("why", R"("turnLimit": 1, "played": [[2,0]])"), HasSubstr("has run out"));
}

TEST(Why, AStandoffSaysWhenItHasGoneRound) {
  const std::string keys = R"("game": "pursuit", "mouse": 0, "cats": [2],
                              "graph": [[1,3], [0,2], [1,3], [0,2]])";
  EXPECT_THAT(ask_page("why", object(keys, R"("played": [0])")), Not(HasSubstr("repeated")));
  EXPECT_THAT(ask_page("why", object(keys, R"("played": [0, 2, 0])")), HasSubstr("repeated"));
}

TEST(Why, NamesWithSpacesAreToldApart) {
  const std::string more = R"("played": [0], "names": ["a", "b", "c 1", "d", "e 2", "f"])";
  EXPECT_THAT(ask_page("why", object(pursuit_keys, more)), HasSubstr("(c 1, d)"));
}

TEST(Why, MovesThatLeadToNoPositionAreRefused) {
  EXPECT_THAT(ask_page("why", object(pursuit_keys, R"("played": [0, 2])")),
              HasSubstr("within the cats' turn"));
  for (const char* route : {"why", "minimax"}) {
    EXPECT_THAT(lesson(route, R"("played": [[0,3]])"), StartsWith(R"({"error":)"));
  }
  EXPECT_THAT(lesson("minimax", R"("played": [[2,3]])"), HasSubstr("the game is over"));
}

TEST(Why, MinimaxsCallsComeInTheOrderInWhichTheyBegin) {
  EXPECT_THAT(
      lesson("minimax", R"("turnLimit": 2)"),
      AllOf(StartsWith(R"({"calls":[{"depth":0,"mouse":[2,1],"cat":[2,3],"winner":"cat",)"
                       R"("from":"moves","begins":0,"returns":1},{"depth":1,"mouse":[2,0],)"),
            HasSubstr("every move of the mouse loses"),
            HasSubstr("An ending: the cat has the mouse"),
            HasSubstr("Minimax stored 4 states, looking 2 turns ahead.")));
  EXPECT_THAT(lesson("minimax", R"("turnLimit": 4)"), HasSubstr("A memo hit"));
}

TEST(Why, ALongMinimaxGivesATurnLimitThatFits) {
  for (const std::string limit : {"1000", R"("none")"}) {
    EXPECT_THAT(lesson("minimax", R"("played": [[2,1]], "turnLimit": )" + limit),
                AllOf(Not(HasSubstr(R"("calls")")), HasSubstr(R"("fittingLimit":)")));
  }
  EXPECT_THAT(lesson("minimax"), HasSubstr(R"("fittingLimit":250})"));
  EXPECT_THAT(lesson("minimax", R"("turnLimit": 250)"), StartsWith(R"({"calls":)"));
  EXPECT_THAT(lesson("minimax", R"("turnLimit": 500)"), HasSubstr("Too many calls"));
}

TEST(Why, PuzzlesNeedASeed) {
  for (const std::string body : {"", "-1", "1.5", "{}", "18446744073709551616"}) {
    EXPECT_THAT(ask_page("puzzles", body), HasSubstr("takes a seed")) << body;
  }
}

}  // namespace
}  // namespace catmouse::api
