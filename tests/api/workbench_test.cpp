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

}  // namespace
}  // namespace catmouse::api
