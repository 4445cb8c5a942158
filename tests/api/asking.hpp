#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "api/routes.hpp"

namespace catmouse::api {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

inline const std::string duel_keys = R"("grid": ["M.C...F"], "catJump": 1, "mouseJump": 4)";
inline const std::string hunt_keys = R"("game": "hunt", "grid": ["M..F", "....", "...C"])";
/// Two cats and a mouse on a cycle of six.
inline const std::string pursuit_keys = R"("game": "pursuit", "mouse": 0, "cats": [3, 3],
    "graph": [[1,5], [0,2], [1,3], [2,4], [3,5], [0,4]])";

inline std::string object(const std::string& keys, const std::string& more = "") {
  return "{" + keys + (more.empty() ? "" : ", ") + more + "}";
}

/// The answer of one of the page's routes, refusal or not.
inline std::string ask_page(std::string_view name, const std::string& body,
                            const Limits& limits = {}) {
  return answer("/api/workbench/" + std::string(name), body, limits).json;
}

}  // namespace catmouse::api
