#pragma once

#include <string>
#include <vector>

namespace catmouse::render {

/// A chart's scale, with round ends. It is logarithmic if the values are positive and span more
/// than a factor of 20, and otherwise starts at 0.
class Axis {
 public:
  /// `least` and `most` are the extreme values; `reach` is how far their error bars go up.
  Axis(double least, double most, double reach);

  bool is_logarithmic() const { return logarithmic_; }
  /// How far along a value is, from 0 to 1. One that is off the scale is at its end.
  double place(double value) const;
  const std::vector<double>& ticks() const { return ticks_; }

  /// "0.01", "250", "10k"
  static std::string label(double tick);

 private:
  bool logarithmic_;
  std::vector<double> ticks_;
};

}  // namespace catmouse::render
