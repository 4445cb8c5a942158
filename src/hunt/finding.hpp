#pragma once

#include <optional>

#include "catmouse/hunt.hpp"
#include "search/run.hpp"

namespace catmouse::hunt {

/// What a search leaves behind, whether it ran to its end or gave up.
struct Finding {
  /// The best winning plan found.
  std::optional<Plan> plan;
  search::Counts counts;
  std::optional<GaveUp> gave_up;
};

}  // namespace catmouse::hunt
