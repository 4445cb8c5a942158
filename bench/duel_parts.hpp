#pragma once

/// The parts of the duel's benchmark. Each prints its own lines.

#include "duel_maps.hpp"

namespace catmouse::bench {

/// Random 8x8 boards against the baseline.
void measure_verdicts(const Maps& maps);
/// Plain surveys against the baseline.
void measure_surveys(const Maps& maps);
/// Surveys of large maps, on the plain table and on tiles.
void measure_tiles(const Maps& maps);
void measure_analyses(const Maps& maps);
/// The starts of duel_starts.txt, which need the public maps.
void measure_contests(const Maps& maps);
/// Random starts on the largest map.
void measure_starts(const Maps& maps);

/// The seconds that the baseline takes to survey room-64-64-8: a unit that suits any machine.
double yardstick_seconds(const Maps& maps);

}  // namespace catmouse::bench
