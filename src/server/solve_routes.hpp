#pragma once

/// The public routes. Each answers with the lines that its command prints with --json.

#include <string_view>

#include "catmouse/limits.hpp"
#include "server/message.hpp"

namespace catmouse::server {

Response solve_duels(std::string_view body, const Limits& limits);
Response analyse_duels(std::string_view body, const Limits& limits);
Response solve_hunts(std::string_view body, const Limits& limits);

}  // namespace catmouse::server
