#include "formats/plans/plan_reader.hpp"

#include <gmock/gmock.h>

namespace catmouse::formats {
namespace {

using ::testing::HasSubstr;

const hunt::Plan three_moves{{{5, 4}}, {{4, 6}}, {{2, 10}}};

WrittenPlan read(std::string_view text, std::size_t cats = 1, const WarningSink& warn = {}) {
  return read_plan(bytes_of(text), "plan.txt", cats, warn);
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
    const WrittenPlan plan = read(text, 1, [&](const Warning&) { ADD_FAILURE() << text; });
    EXPECT_EQ(plan.moves, three_moves) << text;
    EXPECT_FALSE(plan.is_json) << text;
  }
}

TEST(PlanReader, ReadsTheJsonForms) {
  for (const char* text : {"```json\n// mine\n[[[5,4]],[[4,6]],[[2,10]]]\n```",
                           R"({"mice": [[[1,8]]], "plan": [[[5,4]],[["4",6.0]],[[2,10]]]})",
                           "{\n \"plan\": [\n  [5,\n4], [4,6], [2,10]]}\n"}) {
    EXPECT_EQ(read(text).moves, three_moves) << text;
    EXPECT_TRUE(read(text).is_json) << text;
  }
  EXPECT_TRUE(read(R"({"winner": "mouse", "plan": null})").moves.empty());
  EXPECT_TRUE(read("[]").moves.empty());
}

TEST(PlanReader, DealsCellsToTheCatsInTurnAndLeavesBadMovesToTheRules) {
  EXPECT_EQ(read("5,4 4,6\n-1,10", 2).moves, (hunt::Plan{{{5, 4}, {4, 6}}, {{-1, 10}}}));
}

TEST(PlanReader, SkipsProseWithAWarning) {
  std::vector<std::int64_t> lines;
  const WrittenPlan plan =
      read("Homework 3, part two\nrow,col\n5,4\n4,6\n2,10\nTotal moves: 3", 1,
           [&](const Warning& warning) { lines.push_back(warning.place.line); });
  EXPECT_EQ(plan.moves, three_moves);
  EXPECT_EQ(lines, (std::vector<std::int64_t>{1, 2, 6}));
}

TEST(PlanReader, TakesOnlyTheCatsCells) {
  EXPECT_EQ(read("Goal: 3,9\nCat to mouse: 5,4 4,6 2,10\nMouse path: 1,8 1,9").moves, three_moves);
  EXPECT_EQ(read("0,0 0,0\n0,0 0,0").moves.size(), 4U);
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
  refuses("5,4\nNaN,6", 2, "'NaN'");
  refuses("5,4\n#REF!,6", 2, "'#REF!'");
  refuses("5,4\nMove 2: four,6", 2, "'four'");
  refuses("5,4\n4\n6 2,10", 2, "this line has 1");
  refuses("5,4\n4.5,6", 2, "'4.5'");
  refuses("5,4\ncaught at 4,6", 2, "'caught'");
  refuses("[[[5,4]],\n[[4,6", 2, "brackets");
  refuses("{\"plan\":\n oops}", 2, "broken");
  refuses(R"({"moves": 4})", 0, "no \"plan\"");
  refuses("[[[5,4]],[[4]]]", 0, "move 2");
  refuses("[[[1e999,4]]]", 0, "too large");
  refuses(std::string(100'000, '['), 0, "nested");
}

}  // namespace
}  // namespace catmouse::formats
