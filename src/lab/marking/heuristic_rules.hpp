#pragma once

#include <span>
#include <vector>

#include "lab/marking/assignment.hpp"
#include "lab/marking/traces.hpp"

namespace catmouse::lab {

/// For each question, whether its A* has the heuristic that its name asks for: two that vary and
/// differ, and their mean. That does not depend on the rules of the game.
std::vector<Problem> judge_heuristics(const Assignment& assignment,
                                      std::span<const Response> responses);

}  // namespace catmouse::lab
