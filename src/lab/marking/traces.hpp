#pragma once

/// Judges a trace by what its algorithm means, and not against one order of expansion. So any order
/// of successors and ties passes, with the goal tested early or late, and with or without a set of
/// seen states.

#include <optional>
#include <string>

#include "hunt/solve.hpp"
#include "lab/marking/search_space.hpp"

namespace catmouse::lab {

/// A sentence on where an answer first goes wrong, and the likely cause. None if it never does.
using Problem = std::optional<std::string>;

/// "the cat on 4,6 at move 2"
std::string describe(Node node);

/// The algorithm is any but `reach`.
Problem judge_trace(hunt::Algorithm algorithm, const SearchAnswer& answer, SearchSpace& space);

}  // namespace catmouse::lab
