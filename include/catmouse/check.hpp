#pragma once

/// Grading other people's plans for a hunt, by the plain rules alone.

#include <optional>
#include <string>

#include "catmouse/hunt.hpp"

namespace catmouse::hunt {

struct Grade {
  bool legal = true;
  bool wins = false;
  /// Up to the end of the plan, or to its first bad move.
  Cost played;
  /// For a plan that does not win: its first bad move, or how the mice got away.
  std::optional<std::string> problem;
};

/// Replays a plan, which may begin with the starting cells and may hold anything at all.
/// Throws InputError for a game that breaks the rules.
Grade grade(const Game& game, const Plan& plan);

/// Whether a plan has the least cost, judged by the solution of an optimal search. None if the plan
/// wins, and the search gave up with nothing better.
std::optional<bool> is_optimal(const Grade& grade, const Solution& best);

}  // namespace catmouse::hunt
