#include "api/routes.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "support/property.hpp"

namespace catmouse::api {
namespace {

using testing::draw;
using ::testing::HasSubstr;
using ::testing::Not;

const std::string duel_keys = R"("grid": ["M.C...F"], "catJump": 1, "mouseJump": 4)";
const std::string hunt_keys = R"("game": "hunt", "grid": ["M..F", "....", "...C"])";

Answer post(std::string_view name, const std::string& body, const Limits& limits = {}) {
  return answer(*find_route("/api/workbench/" + std::string(name)), body, limits);
}

std::string object(const std::string& keys, const std::string& more) {
  return "{" + keys + ", " + more + "}";
}

TEST(Workbench, TheTurnLimitRunsDownAsADuelIsPlayed) {
  const auto view = [](const std::string& more) { return post("duel", object(duel_keys, more)); };
  EXPECT_THAT(view(R"("turnLimit": 4, "played": [[0,0], [0,2]], "want": "analysis")").json,
              AllOf(HasSubstr(R"("turnsLeft":2)"), HasSubstr(R"("reason":"turn-limit")"),
                    Not(HasSubstr(R"("spoiled":[])"))));
  EXPECT_EQ(view(R"("turnLimit": 1, "played": [[0,0]])").json, "{\"ended\":\"cat\"}\n");
  for (const std::string played : {"[[0,5]]", "[[0]]", "[[0,1,2]]", "[0,1]", "[[0,-1]]", "{}"}) {
    EXPECT_EQ(view(R"("played": )" + played).status, Status::bad_request) << played;
  }
}

TEST(Workbench, ATraceHoldsTheSearchsOwnExpansions) {
  EXPECT_THAT(post("hunt", object(hunt_keys, R"("search": "bfs", "want": "trace")")).json,
              HasSubstr(R"("expansions":[[0,11],[1,2])"));
}

TEST(Workbench, ReadingStopsAtWhatThePageCanShow) {
  std::string many;
  for (int board = 0; board < 61; ++board) many += "M.C.F\n\n";
  EXPECT_THAT(post("read", many).json, HasSubstr("only the first 60"));
  EXPECT_THAT(post("read", "MCF" + std::string(510, '.')).json, HasSubstr("up to 512x512"));
}

TEST(Workbench, CancelledWorkIsNoAnswer) {
  const std::string body = object(hunt_keys, R"("search": "bfs", "want": "plan")");
  EXPECT_EQ(post("hunt", body, {.cancelled = [] { return true; }}).status, Status::unavailable);
}

RC_GTEST_PROP(Routes, AnswerOrRefuseADamagedBody, ()) {
  const std::vector<std::string> sound{
      object(duel_keys, R"("played": [[0,1], [0,3]], "want": "analysis", "id": {"a": [1]})"),
      "[" + object(hunt_keys, R"("played": [[1,1]], "search": "dfs", "want": "trace")") + "]"};
  std::string body = *rc::gen::elementOf(sound);
  for (int damage = draw(0, 3); damage > 0; --damage) {
    const int last = static_cast<int>(body.size()) - 1;
    body.replace(draw(0, last), draw(0, 2), body.substr(draw(0, last), draw(0, 3)));
  }
  for (const Route& route : routes()) {
    const Answer response = answer(route, body, {});
    const bool refused = response.status == Status::bad_request;
    RC_ASSERT(refused || response.status == Status::ok);
    RC_ASSERT(refused == response.json.starts_with(R"({"error":)"));
  }
}

}  // namespace
}  // namespace catmouse::api
