#pragma once

/// The hunt's row.

#include "catmouse/hunt.hpp"
#include "questions/question.hpp"

namespace catmouse::questions {

/// Its result is a hunt::Solution.
Question hunt_solve();

/// The search that the row's options choose.
hunt::Options search_of(const Options& options);

/// The row's reply, for a solution found in a way of the caller's own, such as by its heuristic.
Reply tell_hunt(const Asking& asking, hunt::Solution solution);

}  // namespace catmouse::questions
