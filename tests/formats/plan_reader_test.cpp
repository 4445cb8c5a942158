#include "formats/plans/plan_reader.hpp"

#include <gmock/gmock.h>

#include "catmouse/read.hpp"

namespace catmouse::formats {
namespace {

using ::testing::HasSubstr;

const hunt::Plan three_moves{{{5, 4}}, {{4, 6}}, {{2, 10}}};

hunt::Answer read(std::string_view text, std::size_t cats = 1, PlanOptions options = {}) {
  options.file = "plan.txt";
  return read_answer(read_answers_text(bytes_of(text), 1 << 30),
                     {.cats = std::vector<Cell>(cats, {6, 2})}, options);
}

TEST(PlanReader, ReadsCellsHoweverTheyAreListed) {
  for (const char* text : {
           "5,4 4,6 2,10",
           "5 4\r\n4 6\r\n\r\n2 10\r\n",
           "\xef\xbb\xbf(5, 4), (4, 6), (2, 10).",
           "[(5, 4), (4, 6), (2, 10)]",
           "[[5, 4], [4, 6], [2, 10]]",
           "{{5, 4}, {4, 6}, {2, 10}}",
           "Path: 5,4 -> 4,6 \u2192 2,10",
           "5,4-4,6-2,10",
           "(5,4) -> (4,6)\n(4,6) -> (2,10)",
           "Start: 5,4\nPath: 5,4 4,6 2,10",
           "1. (5,4)\n2. (4,6)\n3. (2,10)",
           "1) 5,4\n2) 4,6\n3) 2,10",
           "Move 1: 5,4\nmove 2 4,6\nSTEP 3: 2,10",
           "```text\n- 5,4  // first\n- 4,6  # 2 2\n* 2,10\n```",
           "\"5\";\"4\";\n4.0\t6.0\n;;\n+2,10",
           "1,5,4\n2,4,6\n3,2,10",
           "| 5 | 4 |\n|---|---|\n| 4 | 6 |\n| 2 | 10 |",
       }) {
    const auto warn = [&](const Warning&) { ADD_FAILURE() << text; };
    EXPECT_EQ(read(text, 1, {.warn = warn}).plan, three_moves) << text;
  }
}

TEST(PlanReader, ReadsTheJsonForms) {
  for (const char* text : {"```json\n// mine\n[[[5,4]],[[4,6]],[[2,10]]]\n```",
                           R"({"mice": [[[1,8]]], "plan": [[[5,4]],[["4",6.0]],[[2,10]]]})",
                           "{\n \"plan\": [\n  [5,\n4], [4,6], [2,10]]}\n"}) {
    EXPECT_EQ(read(text, 1, {.text_is_xy = true}).plan, three_moves) << text;
  }
}

TEST(PlanReader, ReadsClaimsOfALoss) {
  for (const char* text :
       {"none", "null", "None\n", "\"none\"", "NO SOLUTION.", "No solution found", "[]", "Path: []",
        "Cat: 6,2\nMouse path: 1,8 1,9\nResult: none", R"({"winner": "mouse", "plan": null})",
        "The mouse wins: no plan catches it before the cheese is gone.\n\n  0 1 2\n0 C M F"}) {
    EXPECT_TRUE(read(text).is_claim()) << text;
  }
  EXPECT_EQ(read(R"({"winner": null, "plan": null, "gave_up": "time"})").plan, hunt::Plan());
  EXPECT_EQ(read("Depth 2: no solution\nPath: 5,4 4,6 2,10").plan, three_moves);
  EXPECT_THROW(read("Cheese left: none"), InputError);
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
  EXPECT_EQ(read("5,4 4,6\n-1,10", 2).plan, (hunt::Plan{{{5, 4}, {4, 6}}, {{-1, 10}}}));
}

TEST(PlanReader, SkipsProseWithAWarning) {
  std::vector<std::int64_t> lines;
  const auto warn = [&](const Warning& warning) { lines.push_back(warning.place.line); };
  const char* text = "Homework 3, part two\nrow,col\n5,4\n4,6\n2,10\nTotal moves: 3";
  EXPECT_EQ(read(text, 1, {.warn = warn}).plan, three_moves);
  EXPECT_EQ(lines, (std::vector<std::int64_t>{1, 2, 6}));
}

TEST(PlanReader, TakesOnlyTheCatsCells) {
  for (const char* text : {
           "Goal: 3,9\nCat to mouse: 5,4 4,6 2,10\nMouse path: 1,8 1,9",
           "Route of the cat [[5, 4], [4, 6], [2, 10]]",
           "Final path: (5,4) (4,6) (2,10)\nFinal position: (2,10)",
           "Best path of length 3 [(5,4), (4,6), (2,10)]",
           "Mouse caught in 3 moves: 5,4 4,6 2,10\nMouse caught after 3 moves at 2,10",
           "5,4 4,6 2,10\nExpanded: 1,234\n12,345,678 nodes",
           "3\n5 4\n4 6\n2 10\n57\nDone",
           "1,8 1,9\nSearched: 80 nodes\nCat route:\n5,4\n4,6 2,10\nVisited:\n0,0",
           "Mouse path\n1,8\n1,9\nCat path\n5,4\n4,6\n2,10\nCheese\n1,9",
           "Path of the mouse (2 steps):\nStep 1: 1,8\nStep 2: 1,9\nPlan:\n5,4 4,6 2,10",
           "5,4\n4,6\nThe mouse eats a cheese\n2,10\ncaught at 2,10",
           "Cat start: 6,2\nMouse: 1,7\nMove 1: 5,4\nMove 2: cat to 4,6\nFinal move: 2,10",
           "Cat: 6,2\nCheese: 1,9\n5,4\n4,6\n2,10",
       }) {
    EXPECT_EQ(read(text).plan, three_moves) << text;
  }
  EXPECT_EQ(read("Path: 1,234\n3,235\nMove 3: 5,236").plan->size(), 3U);
  EXPECT_EQ(read("0,0 0,0\n0,0 0,0").plan->size(), 4U);
  EXPECT_EQ(read("Cat 1: 5,4\nCat 2: 4,6", 2).plan, (hunt::Plan{{{5, 4}, {4, 6}}}));
  EXPECT_THROW(read("Cat 1: 5,4 4,6\nCat 2: 4,3 2,2", 2), InputError);
}

TEST(PlanReader, FindsTheLineThatAnswersEachBoard) {
  const auto numbers = [](std::string_view text) {
    std::vector<std::int64_t> found;
    for (const NumberedLine& line : answer_lines(text, 3, {})) found.push_back(line.number);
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
  const hunt::Game game{
      .size = {12, 12}, .cats = {{6, 2}}, .mice = {{1, 7}}, .cheeses = {{1, 9}, {6, 9}, {10, 6}}};
  std::vector<std::string> warned;
  const PlanReadOptions options{"mine.txt", true, true,
                                [&](const Warning& at) { warned.push_back(at.place.file); }};
  const auto plan = read_plan("\ufeffDone\r\n5,6 7,5 8,3 10,4\r\n", game, options);
  EXPECT_TRUE(hunt::grade(game, plan.value()).wins);
  EXPECT_EQ(warned, std::vector<std::string>{"mine.txt"});
  EXPECT_EQ(read_plan("none", game), std::nullopt);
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
  refuses("5,4\n4,b\n2,10", 2, "'b'");
  refuses("5,4\n,6", 2, "this line has 1");
  refuses("5,4\nNaN,6", 2, "'NaN'");
  refuses("5,4\n#REF!,6", 2, "'#REF!'");
  refuses("5,4\nMove 2: four,6", 2, "'four'");
  refuses("5,4\n4\n6 2,10", 3, "this line has 3");
  refuses("5,4\n4.5,6", 2, "'4.5'");
  refuses("Mouse path:\n1,8", 0, "no plan");
  refuses("row=5, row=4", 1, "one row and one column");
  refuses("Path: 4,b 2,10", 1, "'b'");
  refuses("[[[5,4]],\n[[4,6", 2, "brackets");
  refuses("{\"plan\":\n oops}", 2, "broken");
  refuses(R"({"moves": 4})", 0, "no \"plan\"");
  refuses("[[[5,4]],[[4]]]", 0, "move 2");
  refuses("[[[1e999,4]]]", 0, "too large");
  refuses(std::string(100'000, '['), 0, "nested");
}

}  // namespace
}  // namespace catmouse::formats
