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

/// A duel or a pursuit after the moves played, and where the next piece may go. `want` names a
/// question to add: "analyse", which finishes any turn that was begun, or for a duel "solve".
Answer view_match(std::string_view body, const Limits& limits);

/// The next level of the winner's strategy after the moves played: the other side's replies, in
/// branches by the answer to them. The moves must be legal, and end with a whole turn.
Answer view_why(std::string_view body, const Limits& limits);

/// Each call that minimax makes from there. If they are too many to step through, it gives a turn
/// limit under which they are not.
Answer view_minimax(std::string_view body, const Limits& limits);

/// The default pack of `duel puzzles`, for the seed that is the whole body.
Answer list_puzzles(std::string_view body, const Limits& limits);

/// The fewest cats that can catch the mouse on a pursuit's board.
Answer view_number(std::string_view body, const Limits& limits);

/// The moves played and where they lead. `want` adds the "plan" from there, which finishes any move
/// that was begun, or a "trace" of the search with its plan.
Answer view_hunt(std::string_view body, const Limits& limits);

/// The grade of the text in `plan`, and its moves up to the first bad one. If `want` is "moves",
/// there is no grade.
Answer check_plan(std::string_view body, const Limits& limits);

/// The JSON lines that prove the answer to the question that `want` names: "solve" or "number".
Answer write_proof(std::string_view body, const Limits& limits);

/// Each game's settings, and how many pieces it may have.
Answer list_games(std::string_view body, const Limits& limits);

Answer list_searches(std::string_view body, const Limits& limits);

/// What can settle a doubt about how to read boards.
Answer list_reading_options(std::string_view body, const Limits& limits);

/// The boards in any input form, as they were written: pieces and settings may be missing. The
/// body's first line has, as a form's fields, any of those options, the `file` and the `game` on
/// show. If the rest is one link, the answer is open_link()'s. `links` has, for each board, any
/// link in the text that leads to it. With a hunt on show, text that holds no grid comes back as
/// `plan`.
Answer read_boards(std::string_view body, const Limits& limits);

/// All that the link in the body holds.
Answer open_link(std::string_view body, const Limits& limits);

/// The `fragment` for a board, its moves and how the page shows them.
Answer write_link(std::string_view body, const Limits& limits);

/// A valid board in the form that `want` names, with a `warning` of what that form leaves out.
Answer write_board(std::string_view body, const Limits& limits);

/// A random board with the size, settings and numbers of pieces of the one given.
Answer deal_board(std::string_view body, const Limits& limits);

}  // namespace catmouse::api
