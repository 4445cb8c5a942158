#pragma once

#include <string>
#include <string_view>

#include "lab/results.hpp"

namespace catmouse::render {

/// One of the things that a run measures.
struct Measure {
  std::string_view title;
  lab::Sample lab::Tally::*sample;
  /// What one on the chart's axis stands for.
  double unit = 1;
};

/// An SVG picture of a measure's means and their error bars: a row for each search, a mark for
/// each size, and a panel for each mouse speed. Empty if no game has that measure.
std::string draw_chart(const lab::Tallies& tallies, const Measure& measure);

}  // namespace catmouse::render
