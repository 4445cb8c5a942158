#pragma once

/// The race for the food, in which neither side minds the other. docs/pursuit-solver.md has the
/// proofs.

#include "catmouse/pursuit.hpp"
#include "pursuit/lookahead/distances.hpp"
#include "pursuit/lookahead/state.hpp"

namespace catmouse::pursuit::lookahead {

struct Race {
  /// What it proves.
  Bounds bounds;
  /// No cat wins by standing on food before this turn.
  int deadline = never;
  /// The place of the cat that is nearest the food, if it wins the race.
  int runner = -1;
};

/// Holds under every rule, for a game that has not ended.
Race run_race(const Arena& arena, const State& state, Surveyor& surveyor);

}  // namespace catmouse::pursuit::lookahead
