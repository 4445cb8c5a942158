#include <map>
#include <string>

#include "asking.hpp"
#include "support/property.hpp"

namespace catmouse::api {
namespace {

using testing::draw;

struct Sample {
  std::string body;
  /// Part of the right answer.
  std::string answer;
  /// Too slow to be asked hundreds of times.
  bool is_slow = false;
};

const std::map<std::string_view, Sample> samples{
    {"/api/duel/solve", {object(duel_keys, R"("id": {"a": [1]})"), R"("turns":3)"}},
    {"/api/duel/analyse", {"[" + object(duel_keys) + "]", R"("forced":{"by":"mouse","turns":3})"}},
    {"/api/duel/survey", {object(duel_keys), R"("starts":30,"mouse_wins":28)"}},
    {"/api/duel/minimax", {object(duel_keys), R"("winner":"mouse","states":)"}},
    {"/api/hunt/solve", {object(hunt_keys, R"("search": "dfs")"), R"("search":"dfs")"}},
    {"/api/pursuit/solve", {object(pursuit_keys), R"("winner":"cat","turns":6,"line":[{)"}},
    {"/api/pursuit/analyse",
     {object(pursuit_keys), R"("legal_moves":[{"to":[0],"winner":"cat","turns":6})"}},
    {"/api/pursuit/number",
     {object(pursuit_keys, R"("catCount": 1)"), R"("cats":1,"caught":false)"}},
    {"/api/duel/explain", {object(duel_keys), R"("turn":1,"replies":[],"answer":[0,4])"}},
    {"/api/pursuit/explain",
     {object(pursuit_keys, R"("depth": 1)"), R"("depth":1,"complete":false)"}},
    {"/api/duel/link", {object(duel_keys), "#v=2&game=duel&size=1x7&mouse=0.0&cat=0.2&cheese=0.6"}},
    {"/api/hunt/link", {object(hunt_keys), "#v=2&game=hunt&size=3x4&mouse=0.0&cat=2.3&cheese=0.3"}},
    {"/api/pursuit/link", {object(pursuit_keys), "&edges=0.1_0.5_1.2_2.3_3.4_4.5&mouse=0&cat=3_3"}},
    {"/api/workbench/match",
     {object(pursuit_keys, R"("played": [0, 2], "want": "analyse")"),
      R"({"to":[4],"tone":"cat","label":"5","description":"Cats win in 5")"}},
    {"/api/workbench/why",
     {object(pursuit_keys, R"("played": [0, 2, 4])"), R"("prospect":"The cats win by turn 6.")"}},
    {"/api/workbench/minimax",
     {object(duel_keys, R"("turnLimit": 3)"),
      R"({"calls":[{"depth":0,"mouse":[0,0],"cat":[0,2],)"}},
    {"/api/workbench/puzzles", {"1", R"({"puzzles":[{"grid":[)", true}},
    {"/api/workbench/prove",
     {object(duel_keys, R"("want": "solve")"), R"("claim":{"forced":{"by":"mouse","turns":3}}})"}},
    {"/api/workbench/number", {object(pursuit_keys), "This board needs 2 cats."}},
    {"/api/workbench/check", {object(hunt_keys, R"("plan": "1,1 1,2")"), R"("bad":[[1,2]])"}},
    {"/api/workbench/open-link",
     {"#v=2&game=pursuit&vertices=2&edges=0.1&mouse=0&cat=1&moves=0", R"("moves":[[0]])"}},
    {"/api/workbench/write-link",
     {object(pursuit_keys, R"("played": [1])"), "&mouse=0&cat=3_3&moves=1"}},
    {"/api/workbench/reading-options", {"{}", R"({"name":"header",)"}},
    {"/api/workbench/hunt",
     {object(hunt_keys, R"("played": [[1,1]], "search": "dfs", "want": "trace")"),
      R"("played":[{"cats":[[1,1]],"mice":[{"cell":[0,1])"}},
    {"/api/workbench/games", {"{}", R"({"name":"turn-limit",)"}},
    {"/api/workbench/searches", {"{}", R"({"name":"bfs",)"}},
    {"/api/workbench/read",
     {"wall=X\ncat-jump: 2\nM.C\nX.F\n", R"("grid":["M.C","#.F"],"game":"duel")"}},
    {"/api/workbench/write", {object(duel_keys, R"("want": "leetcode")"), R"(F\"]\n1\n4)"}},
    {"/api/workbench/deal", {object(duel_keys), R"("catJump":1,"mouseJump":4)"}},
};

TEST(Routes, EachAnswersItsSample) {
  for (const Route& route : routes()) {
    const Sample& sample = samples.at(route.path);
    const Answer given = answer(route.path, sample.body, {});
    EXPECT_EQ(given.status, Status::ok) << route.path;
    EXPECT_THAT(given.json, HasSubstr(sample.answer)) << route.path;
  }
  EXPECT_EQ(answer("/api/duel", "{}", {}).status, Status::not_found);
}

RC_GTEST_PROP(Routes, ADamagedBodyIsAnsweredOrRefusedAndNeverAFault, ()) {
  for (const auto& [path, sample] : samples) {
    if (sample.is_slow) continue;
    std::string body = sample.body;
    for (int damage = draw(1, 3); damage > 0 && !body.empty(); --damage) {
      const int last = static_cast<int>(body.size()) - 1;
      body.replace(draw(0, last), draw(0, 2), body.substr(draw(0, last), draw(0, 3)));
    }
    const Answer given = answer(path, body, {});
    const bool refused = given.status == Status::bad_request;
    RC_ASSERT(refused || given.status == Status::ok);
    RC_ASSERT(refused == given.json.starts_with(R"({"error":)"));
  }
}

TEST(Routes, TheirOwnKeysMatchInAnyCaseAndASlipIsRefused) {
  const auto solve = [](const std::string& more) {
    return answer("/api/hunt/solve", object(hunt_keys, more), {}).json;
  };
  EXPECT_THAT(solve(R"("Search": "bfs")"), HasSubstr(R"("search":"bfs")"));
  EXPECT_THAT(solve(R"("search": null, "source": "bfs")"), HasSubstr(R"("search":"reach")"));
  EXPECT_THAT(solve(R"("serach": "bfs")"), HasSubstr("did you mean search"));
  EXPECT_THAT(solve(R"("TREE": 1)"), HasSubstr("must be true or false"));
  EXPECT_THAT(solve(R"("tre": true)"), HasSubstr("did you mean tree"));
}

TEST(Routes, WarningsTravelWithTheirOwnBoard) {
  const std::string body = object(duel_keys) + '\n' + object(duel_keys, R"("author": "A")");
  const std::string lines = answer("/api/duel/solve", body, {}).json;
  const std::size_t second = lines.find('\n');
  EXPECT_THAT(lines.substr(0, second), Not(HasSubstr("warnings")));
  EXPECT_THAT(lines.substr(second), AllOf(HasSubstr(R"("warnings":[{"message":"ignored the key)"),
                                          HasSubstr(R"("line":2}])")));
}

TEST(Routes, TheBoardsOfARequestShareItsMemory) {
  const std::string board =
      R"({"size": [1000, 1000], "cats": [[2, 2]], "mice": [[0, 0]], "cheeses": [[0, 9]]})";
  const Limits limits{.memory_bytes = 20 << 20};
  EXPECT_EQ(answer("/api/hunt/solve", board, limits).status, Status::ok);
  std::string many;
  for (int count = 0; count < 30; ++count) many += board + '\n';
  EXPECT_THAT(answer("/api/hunt/solve", many, limits).json,
              AllOf(HasSubstr(R"("gave_up":"memory")"), HasSubstr(R"("error":)")));
}

TEST(Routes, CancelledWorkIsNoAnswer) {
  const std::string body = object(hunt_keys, R"("search": "bfs")");
  const Answer given = answer("/api/hunt/solve", body, {.cancelled = [] { return true; }});
  EXPECT_EQ(given.status, Status::unavailable);
}

}  // namespace
}  // namespace catmouse::api
