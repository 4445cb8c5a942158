#pragma once

/// The routes that serve the page, which is built from the same source. They change with it, and
/// are no part of the public interface. The JSDoc types in web/js describe their answers.
///
/// A game in progress is its board and `played`: the places moved to, each cat's in turn. One that
/// is illegal is no error: the answer is for those before it, and names it in `refused`.

#include <span>
#include <string_view>

#include "api/answer.hpp"
#include "api/routes.hpp"
#include "catmouse/limits.hpp"

namespace catmouse::api {

/// Each function below, by its path.
std::span<const Route> workbench_routes();

/// The position after the moves played. `want` adds its "solution" or its "analysis".
Answer view_duel(std::string_view body, const Limits& limits);

/// The moves played and where they lead. `want` adds the "plan" from there, which finishes any move
/// that was begun, or a "trace" of the search with its plan.
Answer view_hunt(std::string_view body, const Limits& limits);

/// The grade of the text in `plan`, and its moves up to the first bad one.
Answer check_plan(std::string_view body, const Limits& limits);

/// Where the next piece may go after those played. `want` adds the "analysis", which finishes any
/// turn that was begun, or gives just the board's "number".
Answer view_pursuit(std::string_view body, const Limits& limits);

/// Each game's settings, and how many pieces it may have.
Answer list_games(std::string_view body, const Limits& limits);

Answer list_searches(std::string_view body, const Limits& limits);

/// The boards in any input form, as they were written: pieces and settings may be missing.
Answer read_boards(std::string_view body, const Limits& limits);

/// The same, but what could be a pursuit is taken for one.
Answer read_pursuits(std::string_view body, const Limits& limits);

/// The same for an edge list, which its content does not give away.
Answer read_edges(std::string_view body, const Limits& limits);

/// A valid board in the form that `want` names, with a `warning` of what that form leaves out.
Answer write_board(std::string_view body, const Limits& limits);

/// A random board with the size, settings and numbers of pieces of the one given.
Answer deal_board(std::string_view body, const Limits& limits);

}  // namespace catmouse::api
