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
  /// Whether the answer was no plan at all, but the claim that none wins.
  bool is_claim = false;
  /// True for a plan that wins, and for a true claim. None for a claim that is not settled.
  std::optional<bool> correct = false;
};

/// Replays a plan, which may begin with the starting cells and may hold anything at all.
/// Throws InputError for a game that breaks the rules.
Grade grade(const Game& game, const Plan& plan);

/// Grades the claim that no plan wins, by the solution of any search.
Grade grade_claim(const Solution& best);

/// Whether a plan has the least cost, or a claim is true, judged by the solution of an optimal
/// search. None if the answer may be correct, and the search gave up with nothing better.
std::optional<bool> is_optimal(const Grade& grade, const Solution& best);

}  // namespace catmouse::hunt
