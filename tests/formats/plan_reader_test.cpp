#include "formats/plans/plan_reader.hpp"

#include <gmock/gmock.h>

#include "catmouse/read.hpp"
#include "support/hunt_games.hpp"

namespace catmouse::formats {
namespace {

using ::testing::HasSubstr;

const hunt::Plan three_moves{{{5, 4}}, {{4, 6}}, {{2, 10}}};

hunt::Answer read(std::string_view text, std::size_t cats = 1, PlanOptions options = {}) {
  options.file = "plan.txt";
  hunt::Game game = testing::standard_hunt();
  if (cats == 2) game.cats.push_back({0, 0});
  return read_answer(read_answers_text(bytes_of(text), 1 << 30), game, options);
}

TEST(PlanReader, ReadsTheJsonForms) {
  for (const char* text : {"```json\n// mine\n[[[5,4]],[[4,6]],[[2,10]]]\n```",
                           R"({"mice": [[[1,8]]], "plan": [[[5,4]],[["4",6.0]],[[2,10]]]})",
                           "{\n \"plan\": [\n  [5,\n4], [4,6], [2,10]]}\n"}) {
    EXPECT_EQ(read(text, 1, {.text_is_xy = true}).plan, three_moves) << text;
  }
}

TEST(PlanReader, ASearchThatGaveUpClaimsNothing) {
  EXPECT_EQ(read(R"({"winner": null, "plan": null, "gave_up": "time"})").plan, hunt::Plan());
}

TEST(PlanReader, ReversesTheMovesButNotTheCats) {
  const hunt::Plan moves{{{5, 4}, {1, 2}}, {{4, 6}, {2, 4}}};
  for (const char* text : {"4,6 2,4 5,4 1,2", "[[[4,6],[2,4]],[[5,4],[1,2]]]"}) {
    EXPECT_EQ(read(text, 2, {.notation = {.reversed = true}}).plan, moves) << text;
  }
}

TEST(PlanReader, ReadsCellsInTheirNotationUnlessTheirPartsAreNamed) {
  EXPECT_EQ(read("5,6 7,5 11,3", 1, {.notation = {true, true}}).plan, three_moves);
  EXPECT_EQ(read("[[[4,5]],[[6,4]],[[10,2]]]", 1, {.notation = {.xy = true}}).plan, three_moves);
  EXPECT_EQ(read("[[4,5],[6,4],[10,2]]", 1, {.text_is_xy = true}).plan, three_moves);
  for (const char* text : {
           "row=5, col=4\nrow=4, col=6\ncolumn: 10, row: 2",
           "Leaps: [java.awt.Point[x=4,y=5], Point[x=6,y=4], Point[x=10,y=2]]",
           "[Cell { row: 5, col: 4 }, Cell { row: 4, col: 6 }, Cell { row: 2, col: 10 }]",
           "{x: 4, y: 5}\n{x: 6, y: 4}\n{x: 10, y: 2}",
           R"({"plan": [{"y": 5, "x": 4}, {"x": 6, "y": 4}, {"row": 2, "col": 10}]})",
       }) {
    EXPECT_EQ(read(text).plan, three_moves) << text;
    EXPECT_EQ(read(text, 1, {.notation = {.xy = true}}).plan, three_moves) << text;
  }
}

TEST(PlanReader, DealsCellsToTheCatsInTurnAndLeavesBadMovesToTheRules) {
  EXPECT_EQ(read("5,4 4,6 -1,10", 2).plan, (hunt::Plan{{{5, 4}, {4, 6}}, {{-1, 10}}}));
}

TEST(PlanReader, FindsTheLineThatAnswersEachBoard) {
  const auto numbers = [](std::string_view text) {
    std::vector<std::int64_t> found;
    for (const AnswerLine& line : answer_lines(text, 3, {})) found.push_back(line.number);
    return found;
  };
  using ::testing::ElementsAre;
  EXPECT_THAT(numbers("5,4\n\nI crashed\n\n"), ElementsAre(1, 2, 3));
  EXPECT_THAT(numbers("# mine\n5,4\n\nnone\n\n[]"), ElementsAre(2, 4, 6));
  EXPECT_THAT(numbers("Answers\n5,4\nnone\n5,4\nDone in 3 s"), ElementsAre(2, 3, 4));
  EXPECT_THAT(numbers("5,4"), ElementsAre(1));
  EXPECT_THROW(numbers("5,4\n5,4\n5,4\n5,4"), InputError);
  EXPECT_THROW(numbers("Answers\n5,4\nI crashed\n5,4"), InputError);
}

TEST(PlanReader, IsPublicAlongWithGrading) {
  const hunt::Game game = testing::standard_hunt();
  std::vector<std::string> warned;
  const PlanReadOptions options{"mine.txt", true, true,
                                [&](const Warning& at) { warned.push_back(at.place.file); }};
  const auto plan = read_plan("\ufeffSeen: 1,1\r\nPath: 5,6 7,5 8,3 10,4\r\n", game, options);
  EXPECT_TRUE(hunt::grade(game, plan.value()).wins);
  EXPECT_EQ(warned, std::vector<std::string>{"mine.txt"});
  EXPECT_EQ(read_plan("none", game), std::nullopt);
  const char* searches = "BFS: 3,9 2,7 4,6 5,4\nDFS: 5,6 5,4";
  EXPECT_THROW(read_plan(searches, game), InputError);
  const auto chosen = read_plan(searches, game, {.reversed = true, .label = "bfs"});
  EXPECT_TRUE(hunt::grade(game, chosen.value()).wins);
}

TEST(PlanReader, RefusesWhatMightBeAMistake) {
  const auto refuses = [](const std::string& text, std::int64_t line, const char* cause) {
    try {
      read(text);
      ADD_FAILURE() << text;
    } catch (const InputError& error) {
      EXPECT_EQ(error.place().file, "plan.txt");
      EXPECT_EQ(error.place().line, line) << text;
      EXPECT_THAT(error.what(), HasSubstr(cause));
    }
  };
  refuses("", 0, "no plan");
  refuses("5,4\n4,b\n2,10", 2, "'4,b'");
  refuses("5,4\n,6", 2, "',6'");
  refuses("5,4\nNaN,6", 2, "'NaN,6'");
  refuses("5,4\n#REF!,6", 2, "'#REF!,6'");
  refuses("5,4 4", 1, "'4'");
  refuses("[[[5,4]],\n[[4,6", 2, "brackets");
  refuses("[[[5,4],[4,6],[2,7],[3,9]]]", 0, "a whole plan");
  refuses(std::string(100'000, '['), 0, "nested");
}

}  // namespace
}  // namespace catmouse::formats
