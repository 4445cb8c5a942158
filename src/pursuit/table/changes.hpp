#pragma once

/// Rounds that work out only the rows that change, for one or two cats that are not lazy.
///
/// Beside the table is kept what each row *holds*: the places that are in it whichever way the cats
/// move. Both only shrink, so a round need fold in only the rows that the last one changed, and
/// move the mouse only in those that then hold less. In a long capture those are few.

#include <cstddef>
#include <optional>

#include "core/budget.hpp"
#include "pursuit/table/sweeper.hpp"

namespace catmouse::pursuit {

/// The first row from which the cats are sure to capture soonest, and how soon.
struct Cornering {
  std::size_t row = 0;
  int rounds = 0;
};

/// None if the mouse escapes.
std::optional<Cornering> corner_by_changes(Sweeper& sweeper, Budget& budget);

}  // namespace catmouse::pursuit
