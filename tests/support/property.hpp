#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
// RapidCheck's adapter needs both of the above first.
#include <rapidcheck/gtest.h>

namespace catmouse::testing {

/// Draws from `low` to `high` inclusive inside a property, over the whole range from the first run.
inline int draw(int low, int high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

}  // namespace catmouse::testing
