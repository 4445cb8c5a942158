#pragma once

/// What the front ends need for grading, beyond the public header.

#include "catmouse/check.hpp"

namespace catmouse::hunt {

/// The plan with each cell's row and column swapped.
Plan transposed(Plan plan);

}  // namespace catmouse::hunt
