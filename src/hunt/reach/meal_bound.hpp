#pragma once

#include "hunt/reach/forecast.hpp"

namespace catmouse::hunt::reach {

/// A lower bound on the cheese still to be eaten, if no capture is made after the deadline.
///
/// It counts the mice that no cat can reach on their legs, and those that the cats are too few for,
/// as long as no two of them could lose the same cheese. It may settle for less where it cannot
/// come to `enough`, or is past that already.
int least_meals(const Forecast& forecast, int deadline, int enough, const Pack& pack,
                Effort& effort);

}  // namespace catmouse::hunt::reach
