#include "render/axis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace catmouse::render {

Axis::Axis(double least, double most, double reach) : logarithmic_(least > 0 && most > 20 * least) {
  constexpr int most_steps = 6;
  if (logarithmic_) {
    const int first = static_cast<int>(std::floor(std::log10(least)));
    const int last = static_cast<int>(std::ceil(std::log10(reach)));
    const int step = (last - first + most_steps - 1) / most_steps;
    for (int power = first; power < last + step; power += step) {
      ticks_.push_back(std::pow(10.0, power));
    }
    return;
  }
  if (reach < 1e-12) reach = 1;
  double step = std::pow(10.0, std::floor(std::log10(reach / most_steps)));
  for (const double factor : {2.0, 2.5, 2.0}) {
    if (reach / step > most_steps) step *= factor;
  }
  for (int index = 0; index <= std::ceil(reach / step); ++index) ticks_.push_back(index * step);
}

double Axis::place(double value) const {
  value = std::clamp(value, ticks_.front(), ticks_.back());
  if (!logarithmic_) return value / ticks_.back();
  return std::log(value / ticks_.front()) / std::log(ticks_.back() / ticks_.front());
}

std::string Axis::label(double tick) {
  if (tick >= 1e6 && tick < 1e9) return fmt::format("{:g}M", tick / 1e6);
  if (tick >= 1e3 && tick < 1e6) return fmt::format("{:g}k", tick / 1e3);
  return fmt::format("{:g}", tick);
}

}  // namespace catmouse::render
