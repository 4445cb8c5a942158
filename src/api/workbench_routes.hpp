#pragma once

/// The routes that serve the page, which is built into the same program. They change with it, and
/// are no part of the public interface. The JSDoc types in web/js describe their answers.

#include <string_view>

#include "api/answer.hpp"
#include "api/task.hpp"
#include "catmouse/limits.hpp"

namespace catmouse::api {

/// The one board of a request. Throws InputError for more, or for one too large for the page.
Task read_workbench_task(std::string_view body);

/// The position after the moves played. `want` adds its "solution" or its "analysis".
Answer view_duel(std::string_view body, const Limits& limits);

/// The moves played and where they lead. `want` adds the "plan" from there, or that and a "trace"
/// of the search.
Answer view_hunt(std::string_view body, const Limits& limits);

Answer list_searches(std::string_view body, const Limits& limits);

/// The boards in any input form, as they were written: pieces and settings may be missing.
Answer read_boards(std::string_view body, const Limits& limits);

/// A valid board in the form that `want` names: "text", "json" or "leetcode".
Answer write_board(std::string_view body, const Limits& limits);

/// A random board with the size, settings and numbers of pieces of the one given.
Answer deal_board(std::string_view body, const Limits& limits);

}  // namespace catmouse::api
