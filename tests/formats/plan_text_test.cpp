// What students' programs print for the standard hunt, whose best plan is 5,4 4,6 2,7 3,9.

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "formats/plans/plan_reader.hpp"
#include "support/hunt_games.hpp"
#include "support/property.hpp"

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long output takes two literals.
namespace catmouse::formats {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::string verdict_on(std::string_view text, const PlanOptions& options = {},
                       const hunt::Game& game = testing::standard_hunt()) try {
  const hunt::Answer answer =
      read_answer(read_answers_text(bytes_of(text), 1 << 30), game, options);
  if (answer.is_claim()) return "claim";
  return hunt::grade(game, *answer.plan).wins ? "wins" : "wrong";
} catch (const InputError&) {
  return "refused";
}

TEST(PlanText, ReadsCellsHoweverTheyAreListed) {
  for (const char* text : {
           "Start: 6,2\nGoal: 3,9\n5,4\n4,6\n2,7\n3,9",
           "Test 1-2: 5,4 4,6 2,7 3,9",
           "x,y\n4,5\n6,4\n7,2\n9,3",
           "5 4\r\n4 6\r\n\r\n2 7\r\n3 9",
           "\ufeff(5, 4), (4, 6), (2, 7), (3, 9).",
           "{{5, 4}, {4, 6}, {2, 7}, {3, 9}}",
           "5 4, 4 6, 2 7, 3 9",
           "5 4,4 6,2 7,3 9",
           "Path: 5,4 -> 4,6 \u2192 2,7 => 3,9",
           "5,4-4,6-2,7-3,9",
           "5,4;4,6;2,7;3,9",
           "5,4 4,6\n2,7 3,9",
           "(6,2) -> (5,4)\n(5,4) -> (4,6)\n(4,6) -> (2,7)\n(2,7) -> (3,9)",
           "Start: 6,2\nPath: 6,2 5,4 4,6 2,7 3,9",
           "1. (5,4)\n2. (4,6)\n3. (2,7)\n4. (3,9)",
           "1) 5,4\n2) 4,6\n3) 2,7\n4) 3,9",
           "Move 1: 5,4\nmove 2 4,6\nSTEP 3: 2,7\nStep #4 3 9",
           "```text\n- 5,4  // first\n- 4,6  # 2 2\n* 2,7\n3,9\n```",
           "\"5\";\"4\";\n4.0\t6.0\n;;\n+2,7\n3,9",
           "step,row,col\n1,5,4\n2,4,6\n3,2,7\n4,3,9",
           "| 5 | 4 |\n|---|---|\n| 4 | 6 |\n| 2 | 7 |\n| 3 | 9 |",
       }) {
    EXPECT_EQ(verdict_on(text), "wins") << text;
  }
}

TEST(PlanText, FindsThePlanAmongOtherOutput) {
  for (const char* text : {
           "Goal: 3,9\nCat to mouse: 5,4 4,6 2,7 3,9\nMouse path: 1,8 1,9",
           "Final path: 5,4 4,6 2,7 3,9\nFinal position: (3,9)",
           "Best path of length 4 [(6, 2), (5, 4), (4, 6), (2, 7), (3, 9)]",
           "Mouse caught in 4 moves: 5,4 4,6 2,7 3,9\nMouse caught after 4 moves at 3,9",
           "5,4 4,6 2,7 3,9\nExpanded: 1,234\n12,345,678 nodes",
           "4\n5 4\n4 6\n2 7\n3 9\n57\nDone",
           "1,8 1,9\nSearched: 80 nodes\nCat route:\n5,4\n4,6 2,7 3,9\nVisited:\n0,0",
           "Mouse path\n1,8\n1,9\nCat path\n5,4\n4,6\n2,7\n3,9\nCheese\n1,9",
           "Path of the mouse (2 steps):\nStep 1: 1,8\nStep 2: 1,9\nPlan:\n5,4 4,6 2,7 3,9",
           "5,4\n4,6\nThe mouse eats a cheese\n2,7\n3,9\ncaught at 3,9",
           "Cat start: 6,2\nMouse: 1,7\nMove 1: 5,4\nMove 2: cat to 4,6\nMove 3: 2,7\nFinal move: "
           "3,9",
           "Cat: 6,2\nCheese: 1,9\n5,4\n4,6\n2,7\n3,9",
           "Depth 2: no solution\nPath: 5,4 4,6 2,7 3,9",
           "5,4 4,6 2,7 3,9 (63 nodes)",
           "5,4 4,6 2,7 3,9 4 moves",
           "5,4 4,6 2,7 3,9 cost=4 time=0.02s",
           "Mouse eaten! Moves: 5,4 4,6 2,7 3,9",
           "BFS path: 5,4 4,6 2,7 3,9\nA* path: 5,4 4,6 2,7 3,9",
           "Path: [(5,4)]\nPath: [(5,4),(4,6)]\nPath: [(5,4),(4,6),(2,7)]\nPath: "
           "[(5,4),(4,6),(2,7),(3,9)]",
           "Steps: 4\nExplored: (4,1) (4,3)\nAnswer: 5,4 4,6 2,7 3,9",
           "Turn 1: cat (5, 4), mouse (1, 8)\nTurn 2: cat (4, 6), mouse (1, 9)\nTurn 3: cat (2, "
           "7), mouse (2, 9)\nTurn 4: cat (3, 9), mouse (3, 9)\nCat caught the mouse at (3, 9)!",
           "Cat moves from (6,2) to (5,4)\nMouse moves to (1,8)\nCat moves from (5,4) to "
           "(4,6)\nCat moves from (4,6) to (2,7)\nCat moves from (2,7) to (3,9)",
           "5,4\n4,6\nMouse ate the cheese at (1,9)\n2,7\n3,9",
       }) {
    EXPECT_EQ(verdict_on(text), "wins") << text;
  }
}

TEST(PlanText, ReadsWhatLanguagesPrintOfTheirValues) {
  for (const char* text : {
           "[((6, 2), (1, 7)), ((5, 4), (1, 8)), ((4, 6), (1, 9)), ((2, 7), (2, 9)), ((3, 9), (3, "
           "9))]",
           "| Step | Mouse | Cat |\n|---|---|---|\n| 1 | 1,8 | 5,4 |\n| 2 | 1,9 | 4,6 |\n| 3 | 2,9 "
           "| 2,7 |\n| 4 | 3,9 | 3,9 |",
           "step,cat_row,cat_col,mouse_row,mouse_col\n1,5,4,1,8\n2,4,6,1,9\n3,2,7,2,9\n4,3,9,3,9",
           "[State(cat=(5, 4), mouse=(1, 8)), State(cat=(4, 6), mouse=(1, 9)), State(cat=(2, 7), "
           "mouse=(2, 9)), State(cat=(3, 9), mouse=(3, 9))]",
           "[(np.int64(5), np.int64(4)), (np.int64(4), np.int64(6)), (np.int64(2), np.int64(7)), "
           "(np.int64(3), np.int64(9))]",
           "[[5 4]\n [4 6]\n [2 7]\n [3 9]]",
           "deque([(6, 2), (5, 4), (4, 6), (2, 7), (3, 9)])",
           "([(6, 2), (5, 4), (4, 6), (2, 7), (3, 9)], 63)",
           "{'path': [(6, 2), (5, 4), (4, 6), (2, 7), (3, 9)], 'nodes': 63, 'time': 0.01}",
           "{\n \"nodes\": 63,\n \"path\": [\n  [\n   5,\n   4\n  ], [4, 6], [2, 7], [3, 9]]\n}",
           "[(6, 2), (5, 4), (4, 6), (2, 7), (3, 9)]\nNone",
           "\033[32mPath:\033[0m \033[1m5,4 4,6 2,7 3,9\033[0m",
           "2027-01-01 06:30:12,345 INFO Path found: [(6, 2), (5, 4), (4, 6), (2, 7), (3, 9)]",
           "Expanding (6, 2)\nExpanding (5, 4)\nExpanding (4, 1)\nSolution: [(6, 2), (5, 4), (4, "
           "6), (2, 7), (3, 9)]\nTime: 0:00:01.25",
           "Board 12 x 12\nCat at (6, 2), mouse at (1, 7)\nCheese at [(1, 9), (6, 9), (10, "
           "6)]\nBFS: [(6, 2), (5, 4), (4, 6), (2, 7), (3, 9)]",
           "Step 1: (5, 4) h=3\nStep 2: (4, 6) h=2\nStep 3: (2, 7) h=1\nStep 4: (3, 9) h=0",
           "Case #1: 5,4 4,6 2,7 3,9",
           "Path with 1 cheese eaten: 5,4 4,6 2,7 3,9",
           "Leaps: [java.awt.Point[x=4,y=5], Point[x=6,y=4], Point[x=7,y=2], Point[x=9,y=3]]",
           "[Cell { row: 5, col: 4 }, Cell { row: 4, col: 6 }, Cell { row: 2, col: 7 }, Cell { "
           "row: 3, col: 9 }]",
           "Solution found!\nStep 0: [6, 2]\nStep 1: [5, 4]\nStep 2: [4, 6]\nStep 3: [2, 7]\nStep "
           "4: [3, 9]\nNodes expanded: 63, 4 moves",
       }) {
    EXPECT_EQ(verdict_on(text), "wins") << text;
  }
}

TEST(PlanText, GradesAWrongPlanThatIsPlain) {
  for (const char* text : {
           "5,4 5,6",
           "5,4 4,6 2,7 3,9 2,7",
           "5,4\n4,6\n2,7\n3,9\n2,7",
           "6,2",
           "5,4 999,999",
           "Cat: 5,4\nMouse: 1,8\nCat: 4,6\nMouse: 1,9\nCat: 2,7\n\nCat: 3,9\n\nCat: 2,7",
           "MousePath: 1,8 1,9\ncatPath: 5,4 5,6",
           "-1,4",
           "Mouse: 1,8 1,9\nCat: 5,4 5,6",
           "Mouse path\n1,8\n1,9\nCat path\n5,4\n5,6",
           "Cat: 5,4 5,6\nMouse: 1,8\n1,9\nCheese: 1,9",
           "Mouse path: 5,4 4,6 2,7 3,9\nCat: 5,4 5,6",
           "Start: 6,2\nPath: [(6, 2), (5, 4), (4, 6), (2, 8), (3, 9)]\nNodes: 1,234\nTime: 0.02 s",
           "Turn 1\nCat: 5,4\nMouse: 1,8\nTurn 2\nCat: 5,6\nMouse: 1,9",
           "Move 1: 5,4\nThe mouse moves\nMove 2: 4,6\nMove 3: 5,5",
           "1,5,4\n2,4,6\n3,5,5",
           "5,4\n\n4,6\n\n5,5",
           "(6,2) -> (5,4)\n(5,4) -> (5,6)",
           "5,4 5,6 (63 nodes)",
           "5,4 5,6 2 moves",
           "Board 7 5,4 5,6",
           "[[(5, 4)], [(5, 6)]]\n2\nDone",
           "Turn 1: cat (5, 4), mouse (1, 8)\nTurn 2: cat (5, 6), mouse (1, 9)",
           "3,9 2,7 4,6 5,4",
           "5,4 0,0 4,6 0,0 2,7 0,0 3,9 0,0",
           "5,4 5,4 4,6 4,6 2,7 2,7 3,9 3,9",
           "BFS: 5,4 5,6\nErrors: none",
           "Path: [Point[x=4,y=5], Point[x=6,y=5]]",
       }) {
    EXPECT_EQ(verdict_on(text), "wrong") << text;
  }
}

TEST(PlanText, GivesNoGradeWhereThePlanIsInDoubt) {
  for (const char* text : {
           "Start: 6,2\nPath: NE NE NE SE",
           "Caught at 3,9 in 4 moves",
           "Cat moves: (-1, 2), (-1, 2), (-2, 1), (1, 2)",
           "12 12\n1 7\n6 2\n5 4\n4 6\n2 7\n3 9",
           "BFS path: 5,4 4,6 2,7 3,9\nDFS path: 5,4 6,2 5,4 6,6 4,7 5,9",
           "BFS path: 5,4 5,6\nDFS path: 5,4 4,6 2,7 3,9",
           "Steps explored: (4,1) (4,3)\nAnswer: 5,4 4,6 2,7 3,9",
           "Cat: 5,4\nCat: 4,6\nCatt: 2,7\nCat: 3,9",
           "Path: 5,4 5,6\nBFS: 5,4 4,6 2,7 3,9",
           "5,4 4,6\n5,5 3,9",
           "5,4 4,6 2,7 3,9\n1,8 1,9 2,9 3,9",
           "[(6, 2), (5, 4), (4, 6), (2, 7), (3, 9)] [(1, 8), (1, 9)]",
           "5,4 4,6 2,7 3,9 | 1,8 1,9",
           "5,4\n4,6\n2,7\n3,9\nVisited\n0,0\n1,1",
           "12 12\n\n5,4\n4,6\n2,7\n3,9",
           "Step 1: 4,1\nStep 2: 2,2\nStep 1: 5,4\nStep 2: 4,6\nStep 3: 2,7\nStep 4: 3,9",
           "BFS\nCat: 5,4\nCat: 4,6\nCat: 2,7\nCat: 3,9\nDFS\nCat: 5,4\nCat: 4,6",
           "Move 1: 5,4\nMove 2: ???\nMove 3: 2,7\nMove 4: 3,9",
           "Trying move (4,1)\nTrying move (4,3)\nPath: 5,4 4,6 2,7 3,9",
           "Best try: 5,4 4,6\nNo solution",
           "5,4\n4,6\nMouse eats\n2,7\n3,9\nMouse path\n1,8\nMouse: 1,9\n2,9",
           "Explored: 4,1 4,3\nSolution, cheese eaten 1: 5,4 4,6 2,7 3,9",
           "[(5, 4), ..., (3, 9)]",
           "Mouse path:\n1,8",
       }) {
    EXPECT_EQ(verdict_on(text), "refused") << text;
  }
}

TEST(PlanText, GivesNoGradeToWhatMayBeMistyped) {
  for (const char* text : {
           "5,4\n4,b\n2,7",
           "5,4\n,6",
           "5,4\nNaN,6",
           "5,4\n#REF!,6",
           "5,4\nMove 2: four,6",
           "5,4\n4\n6 2,7",
           "5,4\n4.5,6",
           "5,4\n4.6",
           "row=5, row=4",
           "Path: 4,b 2,7",
           "5,4 4",
           "<i>5,4 4",
           "4 5,4 4,6 2,7 3,9 63",
           "[(5, 4, 1), (4, 6, 2), (2, 7, 3), (3, 9, 4)]",
           "[[[5,4]],[[4]]]",
           "[[[1e999,4]]]",
           "{\"plan\":\n oops}",
           "{\"moves\": 4}",
           "",
           "Cheese left: none",
           "Frontier: []\nTraceback",
           "[[[5,4],[4,6],[2,7],[3,9]]]",
       }) {
    EXPECT_EQ(verdict_on(text), "refused") << text;
  }
}

TEST(PlanText, ReadsClaimsOfALoss) {
  for (const char* text : {
           "none",
           "null",
           "None\n",
           "\"none\"",
           "NO SOLUTION.",
           "No solution found",
           "[]",
           "Path: []",
           "Board 2: None (63 nodes)",
           "No path found\nExpanded: 1,234\n0.023",
           "Cat: 6,2\nMouse path: 1,8 1,9\nResult: none",
           "{\"winner\": \"mouse\", \"plan\": null}",
           "Searching\nNone\n63",
       }) {
    EXPECT_EQ(verdict_on(text), "claim") << text;
  }
}

TEST(PlanText, ADoubtNamesTheLinesAndItsRemedy) {
  try {
    read_answer("Hello\nPath: 5,4 5,6\nMouse: 1,8\nBFS: 5,4 4,6", testing::standard_hunt(),
                {"log"});
    FAIL();
  } catch (const InputError& error) {
    EXPECT_THAT(error.what(), HasSubstr("on line 2 do not win, but the answer may be on line 4"));
    EXPECT_EQ(error.place().file, "log");
    EXPECT_EQ(error.place().line, 2);
    EXPECT_THAT(error.remedies(), ElementsAre("label"));
  }
}

TEST(PlanText, ALabelTakesTheLastLineThatHasIt) {
  const auto under = [](const char* label, const char* text) {
    return verdict_on(text, {.label = label});
  };
  const char* searches = "BFS path: 5,4 4,6 2,7 3,9\nBFS nodes: 63\nA*: 5,4 5,6\nDFS: none";
  EXPECT_EQ(under("bfs", searches), "wins");
  EXPECT_EQ(under("a*", searches), "wrong");
  EXPECT_EQ(under("Dfs", searches), "claim");
  EXPECT_EQ(under("greedy", searches), "refused");
  EXPECT_EQ(under("path", "Path: 5,4 4,6 2,7 3,9\nPath: 5,4 5,6"), "wrong");
  EXPECT_EQ(under("cat", "Cat: 5,4 4,6\n2,7 3,8"), "wrong");
  EXPECT_EQ(under("cat", "Cat: 5,4 4,6 2,7 3,9\n0,0 1,1"), "refused");
  EXPECT_EQ(under("cat", "Cat: 5,4\nCat: 4,6\nCat: 2,7\nCat: 3,9"), "refused");
  EXPECT_EQ(under("no solution", "Expanding 6,2\nExpanding 5,4\nNo solution"), "claim");
  const char* titled = "== BFS ==\nPath:\n5,4\n4,6\n2,7\n3,9\n== DFS ==\nPath:\n5,4\n5,6";
  EXPECT_EQ(under("bfs", titled), "wins");
  EXPECT_EQ(under("dfs", titled), "wrong");
}

TEST(PlanText, TheAnswerToOneOfManyBoardsMayHaveAnyLabel) {
  for (const std::string label :
       {"Board 1: ", "1. ", "2) ", "3 ", "Case #4: ", "mouse_5.txt: ", "Seed 6 (12x12) -> "}) {
    EXPECT_EQ(verdict_on(label + "5,4 4,6 2,7 3,9", {.line = 9}), "wins") << label;
    EXPECT_EQ(verdict_on(label + "5,6", {.line = 9}), "wrong") << label;
    EXPECT_EQ(verdict_on(label + "none", {.line = 9}), "claim") << label;
    EXPECT_EQ(verdict_on(label + "[]", {.line = 9}), "claim") << label;
  }
}

TEST(PlanText, OneCatsOwnRouteIsNotAMove) {
  hunt::Game game = testing::standard_hunt();
  game.cats.push_back({0, 0});
  EXPECT_EQ(verdict_on("Cat 1: 5,4\nCat 2: 1,2\nCat 1: 4,6\nCat 2: 5,5", {}, game), "wrong");
  EXPECT_EQ(verdict_on("Cat 1: 5,4 4,6\nCat 2: 1,2 0,0", {}, game), "refused");
}

TEST(PlanText, ALongLogGetsOneWarning) {
  std::string log;
  for (int line = 0; line < 230; ++line) log += "Expanding (4, 1)\nFrontier has 7 nodes\n";
  std::vector<std::string> warnings;
  const auto warn = [&](const Warning& warning) { warnings.push_back(warning.message); };
  EXPECT_EQ(verdict_on(log + "Path: 5,4 4,6 2,7 3,9", {.warn = warn}), "wins");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("lines 1, 3, 5 and 227 more")));
}

RC_GTEST_PROP(PlanText, NoOtherOutputTurnsARightPlanWrongOrAWrongOneRight, ()) {
  const std::vector<std::string> others{"",
                                        "Done",
                                        "63",
                                        "Nodes: 1,234",
                                        "Time: 0.02 s",
                                        "Start: 6,2",
                                        "Goal: 3,9",
                                        "Cat: 6,2",
                                        "Mouse: 1,7",
                                        "Mouse path:",
                                        "Cheese: 1,9 6,9",
                                        "The mouse eats",
                                        "Visited:",
                                        "Explored: (4,1) (4,3)",
                                        "Trying move 4,1",
                                        "4,1 4,3",
                                        "DFS path: 4,1 6,2",
                                        "Step 1: 4,1",
                                        "Cat wins!",
                                        "== BFS ==",
                                        "Caught at 3,9"};
  const auto some = [&] {
    std::string text;
    for (int count = testing::draw(0, 3); count > 0; --count) {
      text += others[testing::draw(0, static_cast<int>(others.size()) - 1)] + '\n';
    }
    return text;
  };
  const std::vector<std::string> labels{"Path: ", "Cat route:\n", "BFS: ", "Answer "};
  const std::string above = some() + labels[testing::draw(0, 3)];
  const std::string below = '\n' + some();
  RC_ASSERT(verdict_on(above + "5,4 4,6 2,7 3,9" + below) != "wrong");
  RC_ASSERT(verdict_on(above + "5,4 4,6 2,8 3,9" + below) != "wins");
}

}  // namespace
}  // namespace catmouse::formats
// NOLINTEND(bugprone-suspicious-missing-comma)
