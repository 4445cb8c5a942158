#pragma once

/// A JSON request in, a JSON answer out. The server and the browser's worker both call this.

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "api/answer.hpp"
#include "catmouse/limits.hpp"

namespace catmouse::api {

struct Route {
  std::string path;
  /// May throw any of the library's errors.
  std::function<Answer(std::string_view body, const Limits& limits)> handle;
  /// Whether it runs a solver, and so may take long.
  bool solves = false;
};

std::span<const Route> routes();

/// Null if there is none.
const Route* find_route(std::string_view path);

/// Answers any bytes at all: every error becomes a refusal. The memory limit covers reading the
/// body and writing the answer too, and the time limit is for each board.
Answer answer(std::string_view path, std::string_view body, const Limits& limits);

}  // namespace catmouse::api
