#include "lab/statistics.hpp"

#include <algorithm>

namespace catmouse::lab {
namespace {

/// Knuth's two-sum.
DoubleDouble exact_sum(double first, double second) {
  const double sum = first + second;
  const double of_second = sum - first;
  return {sum, (first - (sum - of_second)) + (second - of_second)};
}

DoubleDouble operator+(DoubleDouble first, DoubleDouble second) {
  const DoubleDouble highs = exact_sum(first.high, second.high);
  return exact_sum(highs.high, highs.low + first.low + second.low);
}

/// Two parts of 26 bits each, so that products of such parts are exact.
DoubleDouble halves_of(double value) {
  const double scaled = value * 0x1p27 + value;
  const double high = scaled - (scaled - value);
  return {high, value - high};
}

DoubleDouble operator*(DoubleDouble first, DoubleDouble second) {
  const DoubleDouble left = halves_of(first.high);
  const DoubleDouble right = halves_of(second.high);
  return exact_sum(left.high * right.high, left.low * right.low) +
         exact_sum(left.high * right.low, left.low * right.high) +
         exact_sum(first.high * second.low, first.low * second.high);
}

}  // namespace

void Sample::add(double value) {
  ++count_;
  sum_ = sum_ + DoubleDouble{value};
  squares_ = squares_ + DoubleDouble{value} * DoubleDouble{value};
}

std::optional<double> Sample::mean() const {
  if (count_ == 0) return std::nullopt;
  return sum_.high / static_cast<double>(count_);
}

std::optional<double> Sample::deviation() const {
  if (count_ < 2) return std::nullopt;
  const auto count = static_cast<double>(count_);
  const DoubleDouble spread = squares_ * DoubleDouble{count} + sum_ * sum_ * DoubleDouble{-1};
  return std::sqrt(std::max(0.0, spread.high) / (count * (count - 1)));
}

}  // namespace catmouse::lab
