#pragma once

#include <optional>

#include "core/budget.hpp"
#include "pursuit/table/layout.hpp"

namespace catmouse::pursuit {

/// By the table, in an arena with no food where both sides have the same places. The cats must be
/// fewer than those, and the caller has checked that two tables can fit.
std::optional<Capture> soonest_capture(const Layout& layout, int cats, Budget& budget);

}  // namespace catmouse::pursuit
