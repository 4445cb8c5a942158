#pragma once

#include "catmouse/errors.hpp"
#include "system/signals.hpp"

namespace catmouse::cli {

using system::interrupted;

/// Throws Cancelled if interrupted().
inline void stop_if_interrupted() {
  if (interrupted()) throw Cancelled();
}

}  // namespace catmouse::cli
