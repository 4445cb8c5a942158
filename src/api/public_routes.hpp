#pragma once

/// The routes for other programs. Each answers with the lines that its command prints with --json.

#include <string_view>

#include "api/answer.hpp"
#include "catmouse/limits.hpp"

namespace catmouse::api {

Answer solve_duels(std::string_view body, const Limits& limits);
Answer analyse_duels(std::string_view body, const Limits& limits);
Answer solve_hunts(std::string_view body, const Limits& limits);
Answer solve_pursuits(std::string_view body, const Limits& limits);
Answer analyse_pursuits(std::string_view body, const Limits& limits);
Answer number_pursuits(std::string_view body, const Limits& limits);

}  // namespace catmouse::api
