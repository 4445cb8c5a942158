#include <string>

#include "asking.hpp"

namespace catmouse::api {
namespace {

std::string duel_after(const std::string& more) {
  return ask_page("match", object(duel_keys, more));
}

std::string read_with(const std::string& options, const std::string& text) {
  return ask_page("read", options + '\n' + text);
}

TEST(Workbench, TheTurnLimitRunsDownAsADuelIsPlayed) {
  EXPECT_THAT(duel_after(R"("turnLimit": 4, "played": [[0,0], [0,2]], "want": "analyse")"),
              AllOf(HasSubstr("in 3 turns, but not within the limit of 2 turns"),
                    HasSubstr(R"("tone":"late")"), HasSubstr(R"("line":[[0,4],[0,3]],)")));
  EXPECT_THAT(duel_after(R"("turnLimit": 1, "played": [[0,0]])"),
              AllOf(StartsWith(R"({"ended":"cat","legal":[],)"), HasSubstr("has run out")));
}

TEST(Workbench, AVerdictBeginsWithTheLibrarysSentence) {
  for (const std::string want : {"solve", "analyse"}) {
    EXPECT_THAT(duel_after(R"("want": ")" + want + '"'),
                AllOf(HasSubstr(R"("verdict":"The mouse wins in 3 turns, whatever the cat does. )"),
                      HasSubstr("That move threw the win away; 0,4 would have kept it.")));
  }
  EXPECT_THAT(ask_page("match", object(pursuit_keys, R"("want": "analyse", "played": [0, 2, 4],
                                                      "names": ["a", "b", "c", "d", "e", "f"])")),
              HasSubstr("The cats win in 4 turns, whatever the mouse does. With best play, cat 2 "
                        "catches the mouse on f in turn 6."));
}

TEST(Workbench, AnIllegalMoveIsNamedAndThoseBeforeItStand) {
  EXPECT_THAT(duel_after(R"("played": [[0,1], [0,5], [0,2]])"),
              AllOf(HasSubstr(R"("legal":[[0,1],[0,2],[0,3]])"),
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
                        R"("steps":[[0,1]],"eaten":[],"caught":true,"by":1}],)"
                        R"("captures":["cat 2 catches the mouse on 0,1"]}])"));
}

TEST(Workbench, ReadingStopsAtWhatThePageCanShow) {
  std::string many;
  for (int board = 0; board < 61; ++board) many += "M.C.F\n\n";
  EXPECT_THAT(read_with("", many), HasSubstr("only the first 60"));
  EXPECT_THAT(read_with("", "MCF" + std::string(510, '.')), HasSubstr("up to 512x512"));
  EXPECT_THAT(read_with("", R"({"size": [2,2], "cats": [[0,0]], "mice": [[5,5]], "cheeses": []})"),
              HasSubstr(R"("boards":[],"errors":[{)"));
}

TEST(Workbench, AHuntKeepsTheOrderOfItsPiecesOrIsWarnedOfLosingIt) {
  const std::string keys = R"("game": "hunt", "size": [3,3], "cats": [[0,0]],
                              "mice": [[2,2], [1,1]], "cheeses": [[0,2]])";
  EXPECT_THAT(read_with("", object(keys)), HasSubstr(R"("mice":[[2,2],[1,1]])"));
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
  EXPECT_THAT(check(R"("plan": "[[[5,4]], [[0,0], [1,1]]]")"), HasSubstr(R"("bad":[[0,0]],)"));
  EXPECT_THAT(check(R"("plan": "5,4", "want": "moves")"),
              AllOf(StartsWith(R"({"played":[{"cats":[[5,4]])"), Not(HasSubstr("grade"))));
  EXPECT_THAT(check(R"("plan": "none")"),
              AllOf(HasSubstr(R"("correct":false)"), HasSubstr(R"("played":[])")));
}

TEST(Workbench, APursuitIsPlayedAPieceAtATime) {
  const auto after = [](const std::string& more) {
    return ask_page("match", object(pursuit_keys, more));
  };
  EXPECT_EQ(after(R"("played": [1, 2, 4, 1, 1])"), "{\"ended\":null,\"legal\":[[3],[4],[5]]}\n");
  EXPECT_THAT(after(R"("played": [1, 2, 4, 1, 1, 4])"), StartsWith(R"({"ended":"cat",)"));
  EXPECT_THAT(after(R"("played": [1, 2, 4, 1, 1, 4, 0])"), HasSubstr("the game is over"));
  EXPECT_THAT(after(R"("played": [0, 2, 0])"),
              HasSubstr(R"("refused":{"index":2,"message":"cat 2 cannot go to 0: no edge)"));
  EXPECT_THAT(after(R"("played": [0, 2], "lazy": true)"), HasSubstr(R"("legal":[[3]])"));
  EXPECT_THAT(after(R"("played": [[0, 0]])"), HasSubstr("a list of vertices"));
  EXPECT_THAT(
      ask_page("match", R"({"game": "pursuit", "grid": ["M.", ".C"], "played": [[0,1], [0,2]]})"),
      HasSubstr(R"("legal":[[0,1],[1,0],[1,1]],"refused":{"index":1,)"));
}

TEST(Workbench, AGraphIsReadAndWrittenInEachForm) {
  EXPECT_THAT(read_with("", "graph = [[1,2],[0],[0]]"),
              AllOf(HasSubstr(R"("mouse":[1],"cats":[2],"food":[0],"game":"pursuit")"),
                    HasSubstr(R"("catOnFood":"barred")")));
  EXPECT_THAT(read_with("", "CF"), HasSubstr(R"("grid":["CF"])"));
  EXPECT_THAT(read_with("game=pursuit", "M#C\n...\n"), HasSubstr(R"("game":"pursuit")"));
  EXPECT_THAT(read_with("game=pursuit", R"(["M.C.F"], 1, 2)"), HasSubstr(R"("game":"duel")"));
  EXPECT_THAT(read_with("", ":~?@@"), HasSubstr("up to 64 vertices, and this one has 65"));
  EXPECT_THAT(ask_page("write", object(pursuit_keys, R"("want": "graph6")")),
              StartsWith(R"({"text":"EhEG)"));
  EXPECT_THAT(ask_page("write", object(pursuit_keys, R"("want": "leetcode")")),
              HasSubstr("another game"));
}

TEST(Workbench, EachDoubtNamesTheOptionThatSettlesIt) {
  const std::string edges = "one two\na b\nb c\n";
  EXPECT_THAT(read_with("form=edges", edges), HasSubstr(R"("remedies":["header"])"));
  EXPECT_THAT(read_with("form=edges&header=yes", edges), HasSubstr(R"("names":["a","b","c"])"));
  const std::string arrows = "# Directed graph\n0 1\n1 2\n";
  EXPECT_THAT(read_with("file=a.edges", arrows), HasSubstr(R"("remedies":["directed"])"));
  EXPECT_THAT(read_with("file=a.edges&directed=yes", arrows), HasSubstr(R"([[1],[2],[]])"));
  EXPECT_THAT(read_with("colour=red", edges), HasSubstr("unknown option"));
}

TEST(Workbench, NothingIsDroppedInSilence) {
  EXPECT_THAT(read_with("", object(duel_keys, R"("author": "A")")), HasSubstr("author"));
  EXPECT_THAT(duel_after(R"("author": "A")"), StartsWith(R"({"error":)"));
  EXPECT_THAT(read_with("", "#v=2&game=pursuit&vertices=3&mouse=0_1&cat=2"),
              HasSubstr("one mouse"));
  const std::string named = R"("game": "pursuit", "graph": [[1,2], [0], [0]], "mouse": 1,
                               "cats": [2], "names": ["2", "b", "0"])";
  EXPECT_THAT(ask_page("write", object(named, R"("want": "json")")),
              HasSubstr(R"({\"2\":[\"b\",\"0\"],)"));
  for (const std::string form : {"graph6", "leetcode"}) {
    EXPECT_THAT(ask_page("write", object(named, R"("want": ")" + form + '"')), HasSubstr("names"));
  }
}

TEST(Workbench, ALinkInAFileKeepsHowItIsShown) {
  const std::string link =
      "#v=2&game=duel&size=1x3&mouse=0.0&cat=0.2&cheese=0.1&cat-jump=1&mouse-jump=1&hints=off";
  const std::string board = "cat-jump: 1\nmouse-jump: 1\nMFC\n";
  EXPECT_THAT(read_with("", "\xEF\xBB\xBF" + link + "\r\n"), HasSubstr(R"("hints":false)"));
  EXPECT_THAT(read_with("", "// " + link + '\n' + board + '\n' + board + "...\n"),
              HasSubstr(R"("links":[")" + link + R"(",null])"));
}

TEST(Workbench, TextThatIsNoGridMayBeAHuntsPlan) {
  EXPECT_THAT(read_with("game=hunt", "5,4\r\n4,6"), HasSubstr(R"("plan":"5,4\n4,6")"));
  EXPECT_THAT(read_with("game=hunt", "M.F\n..C\n"), Not(HasSubstr(R"("plan")")));
  EXPECT_THAT(read_with("game=duel", "5,4 4,6"), Not(HasSubstr(R"("plan")")));
}

TEST(Workbench, ADealtPursuitIsAGame) {
  for (const std::string& like : {object(pursuit_keys), object(pursuit_keys, R"("directed": true)"),
                                  object(R"("game": "pursuit", "grid": ["MC#C", "F#.F"])")}) {
    for (int deal = 0; deal < 20; ++deal) {
      const std::string dealt = ask_page("deal", like).insert(1, R"("game": "pursuit", )");
      EXPECT_THAT(ask_page("match", dealt), StartsWith(R"({"ended":null,)")) << dealt;
    }
  }
}

}  // namespace
}  // namespace catmouse::api
