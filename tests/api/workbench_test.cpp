#include <string>

#include "asking.hpp"

namespace catmouse::api {
namespace {

std::string duel_after(const std::string& more) {
  return ask_page("duel", object(duel_keys, more));
}

TEST(Workbench, TheTurnLimitRunsDownAsADuelIsPlayed) {
  EXPECT_THAT(duel_after(R"("turnLimit": 4, "played": [[0,0], [0,2]], "want": "analysis")"),
              AllOf(HasSubstr(R"("turnsLeft":2)"), HasSubstr(R"("reason":"turn-limit")"),
                    Not(HasSubstr(R"("spoiled":[])"))));
  EXPECT_EQ(duel_after(R"("turnLimit": 1, "played": [[0,0]])"), "{\"ended\":\"cat\"}\n");
}

TEST(Workbench, AnIllegalMoveIsNamedAndThoseBeforeItStand) {
  EXPECT_THAT(duel_after(R"("played": [[0,1], [0,5], [0,2]])"),
              AllOf(HasSubstr(R"("turnsLeft":999,"legal":[[0,1],[0,2],[0,3]])"),
                    HasSubstr(R"("refused":{"index":1,"message":"0,5 is 3 cells away)")));
  EXPECT_THAT(ask_page("hunt", object(hunt_keys, R"("played": [[1,1], [1,2]])")),
              AllOf(HasSubstr(R"("played":[{"cats":[[1,1]])"), HasSubstr(R"({"index":1,)")));
  for (const std::string played : {"[[0]]", "[[0,1,2]]", "[0,1]", "[[0,4294967296]]", "{}"}) {
    EXPECT_THAT(duel_after(R"("played": )" + played), HasSubstr("a list of cells")) << played;
  }
}

TEST(Workbench, ATraceHoldsTheSearchsOwnExpansions) {
  const std::string body = object(hunt_keys, R"("search": "bfs", "want": "trace")");
  EXPECT_THAT(ask_page("hunt", body), HasSubstr(R"("expansions":[[0,11],[1,2])"));
  EXPECT_THAT(ask_page("hunt", body, {.nodes = 1}),
              AllOf(HasSubstr(R"("expanded":1,)"), HasSubstr(R"("gave_up":"nodes")")));
}

TEST(Workbench, APlanFinishesTheMoveThatWasBegunAndNamesEachCatcher) {
  const std::string keys = R"("size": [9, 9], "cats": [[8,8], [2,2]], "mice": [[0,0]],
                              "cheeses": [[0,8]], "want": "plan")";
  EXPECT_THAT(ask_page("hunt", object(keys, R"("played": [[7,6]])")),
              HasSubstr(R"("planned":[{"cats":[[7,6],[0,1]],"mice":[{"cell":[0,1],)"
                        R"("steps":[[0,1]],"eaten":[],"caught":true,"by":1}]}])"));
}

TEST(Workbench, ReadingStopsAtWhatThePageCanShow) {
  std::string many;
  for (int board = 0; board < 61; ++board) many += "M.C.F\n\n";
  EXPECT_THAT(ask_page("read", many), HasSubstr("only the first 60"));
  EXPECT_THAT(ask_page("read", "MCF" + std::string(510, '.')), HasSubstr("up to 512x512"));
  EXPECT_THAT(
      ask_page("read", R"({"size": [2,2], "cats": [[0,0]], "mice": [[5,5]], "cheeses": []})"),
      HasSubstr(R"("boards":[],"errors":[")"));
}

TEST(Workbench, AHuntKeepsTheOrderOfItsPiecesOrIsWarnedOfLosingIt) {
  const std::string keys = R"("game": "hunt", "size": [3,3], "cats": [[0,0]],
                              "mice": [[2,2], [1,1]], "cheeses": [[0,2]])";
  EXPECT_THAT(ask_page("read", object(keys)), HasSubstr(R"("mice":[[2,2],[1,1]])"));
  EXPECT_THAT(ask_page("write", object(keys, R"("want": "json")")), HasSubstr(R"("warning":null)"));
  EXPECT_THAT(ask_page("write", object(keys, R"("want": "text")")), HasSubstr("reading order"));
}

TEST(Workbench, AnOwnPlanIsGradedAndReplayedUpToItsFirstBadMove) {
  const std::string keys = R"("size": [12,12], "cats": [[6,2]], "mice": [[1,7]],
                              "cheeses": [[1,9], [6,9], [10,6]])";
  const auto check = [&](const std::string& more) { return ask_page("check", object(keys, more)); };
  EXPECT_THAT(check(R"("plan": "6,2 5,4 4,6 2,7 3,9")"),
              AllOf(HasSubstr(R"("optimal":true)"), HasSubstr(R"("played":[{"cats":[[5,4]])"),
                    HasSubstr(R"("forecast":[],"bad":null)")));
  EXPECT_THAT(check(R"("plan": "4,5 6,4 7,2 9,3")"), HasSubstr(R"("reading":{"planXy":true})"));
  EXPECT_THAT(check(R"("plan": "5,6 7,5 8,3 10,4", "planXy": true, "planOneBased": true)"),
              HasSubstr(R"("optimal":true)"));
  EXPECT_THAT(check(R"("plan": "[[[5,4]], [[0,0], [1,1]]]")"), HasSubstr(R"("bad":[[0,0]]})"));
  EXPECT_THAT(check(R"("plan": "none")"),
              AllOf(HasSubstr(R"("correct":false)"), HasSubstr(R"("played":[])")));
}

TEST(Workbench, APursuitIsPlayedAPieceAtATime) {
  const auto after = [](const std::string& more) {
    return ask_page("pursuit", object(pursuit_keys, more));
  };
  EXPECT_EQ(after(R"("played": [1, 2, 4, 1, 1])"), "{\"ended\":null,\"legal\":[3,4,5]}\n");
  EXPECT_EQ(after(R"("played": [1, 2, 4, 1, 1, 4])"), "{\"ended\":\"cat\"}\n");
  EXPECT_THAT(after(R"("played": [1, 2, 4, 1, 1, 4, 0])"), HasSubstr("the game is over"));
  EXPECT_THAT(after(R"("played": [0, 2, 0])"),
              HasSubstr(R"("refused":{"index":2,"message":"cat 2 cannot go to 0: no edge)"));
  EXPECT_THAT(after(R"("played": [0, 2], "lazy": true)"), HasSubstr(R"("legal":[3])"));
  EXPECT_THAT(after(R"("played": [[0, 0]])"), HasSubstr("a list of vertices"));
  EXPECT_THAT(after(R"("want": "number")"), HasSubstr(R"("number":2,"caught":true,"rounds":1)"));
  EXPECT_THAT(ask_page("pursuit", R"({"grid": ["M.", ".C"], "played": [[0,1], [0,2]]})"),
              HasSubstr(R"("legal":[[0,1],[1,0],[1,1]],"refused":{"index":1,)"));
}

TEST(Workbench, AGraphIsReadAndWrittenInEachForm) {
  EXPECT_THAT(ask_page("read", "graph = [[1,2],[0],[0]]"),
              AllOf(HasSubstr(R"("mouse":[1],"cats":[2],"food":[0],"game":"pursuit")"),
                    HasSubstr(R"("catOnFood":"barred")")));
  EXPECT_THAT(ask_page("read", "CF"), HasSubstr(R"("grid":["CF"])"));
  EXPECT_THAT(ask_page("read-pursuit", "M#C\n...\n"), HasSubstr(R"("game":"pursuit")"));
  EXPECT_THAT(ask_page("read-pursuit", R"(["M.C.F"], 1, 2)"), HasSubstr(R"("game":"duel")"));
  EXPECT_THAT(ask_page("read", ":~?@@"), HasSubstr("up to 64 vertices, and this one has 65"));
  EXPECT_THAT(ask_page("write", object(pursuit_keys, R"("want": "graph6")")),
              StartsWith(R"({"text":"EhEG)"));
  EXPECT_THAT(ask_page("write", object(pursuit_keys, R"("want": "leetcode")")),
              HasSubstr("another game"));
}

TEST(Workbench, ADealtPursuitIsAGame) {
  for (const std::string& like : {object(pursuit_keys), object(pursuit_keys, R"("directed": true)"),
                                  object(R"("game": "pursuit", "grid": ["MC#C", "F#.F"])")}) {
    for (int deal = 0; deal < 20; ++deal) {
      const std::string dealt = ask_page("deal", like);
      EXPECT_THAT(ask_page("pursuit", dealt), StartsWith(R"({"ended":null,)")) << dealt;
    }
  }
}

}  // namespace
}  // namespace catmouse::api
