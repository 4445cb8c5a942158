#pragma once

/// The routes that take a body: plain functions from its bytes to a status and JSON.

#include <span>
#include <string_view>

#include "api/answer.hpp"
#include "catmouse/limits.hpp"

namespace catmouse::api {

struct Route {
  std::string_view path;
  /// May throw any of the library's errors.
  Answer (*handle)(std::string_view body, const Limits& limits);
  /// Whether it runs a solver, and so needs one of the slots.
  bool solves = false;
};

std::span<const Route> routes();

/// Null if there is none.
const Route* find_route(std::string_view path);

/// Answers any bytes at all. Every error becomes a refusal.
Answer answer(const Route& route, std::string_view body, const Limits& limits);

}  // namespace catmouse::api
