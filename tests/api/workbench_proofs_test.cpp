#include <string>

#include "asking.hpp"

namespace catmouse::api {
namespace {

TEST(WorkbenchProofs, EachQuestionGetsItsOwnClaim) {
  EXPECT_THAT(ask_page("prove", object(duel_keys, R"("want": "solve")")),
              HasSubstr(R"("claim":{"forced":{"by":"mouse","turns":3}}})"));
  EXPECT_THAT(ask_page("prove", object(pursuit_keys, R"("want": "number")")),
              HasSubstr(R"("claim":{"number":2,)"));
  EXPECT_THAT(ask_page("prove", object(duel_keys, R"("want": "number")")),
              StartsWith(R"({"error":)"));
}

TEST(WorkbenchProofs, AFileThatOutgrowsItsShareOfTheMemoryIsRefusedWhole) {
  const std::string name(100'000, 'a');
  const std::string names = R"("names": [")" + name + R"(", "b", "c", "d", "e", "f"], )";
  EXPECT_THAT(ask_page("prove", object(pursuit_keys, names + R"("want": "number")"),
                       {.memory_bytes = 8 << 20}),
              AllOf(HasSubstr(R"("gave_up":"memory")"), HasSubstr("that the page saves")));
}

}  // namespace
}  // namespace catmouse::api
