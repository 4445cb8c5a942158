#pragma once

/// The routes that take a body: plain functions from its bytes to a status and JSON.

#include <span>
#include <string_view>

#include "catmouse/limits.hpp"
#include "server/message.hpp"

namespace catmouse::server {

struct Route {
  std::string_view path;
  /// May throw any of the library's errors.
  Response (*handle)(std::string_view body, const Limits& limits);
  /// Whether it runs a solver, and so needs one of the slots.
  bool solves = false;
};

std::span<const Route> routes();

/// Null if there is none.
const Route* find_route(std::string_view path);

/// Answers any bytes at all. The library's errors become refusals; only a bug throws.
Response answer(const Route& route, std::string_view body, const Limits& limits);

}  // namespace catmouse::server
