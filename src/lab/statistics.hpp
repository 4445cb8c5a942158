#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

namespace catmouse::lab {

/// The mean and spread of a stream of values, in constant memory.
///
/// It keeps plain sums, which are exact for counts, so the order of the values does not matter.
class Sample {
 public:
  void add(double value) {
    ++count_;
    sum_ += value;
    squares_ += static_cast<long double>(value) * value;
  }

  std::uint64_t count() const { return count_; }

  /// None for no values.
  std::optional<double> mean() const {
    if (count_ == 0) return std::nullopt;
    return static_cast<double>(sum_ / count_);
  }

  /// The sample standard deviation; none for fewer than two values.
  std::optional<double> deviation() const {
    if (count_ < 2) return std::nullopt;
    const long double spread = std::max(0.0L, squares_ - sum_ * sum_ / count_);
    return static_cast<double>(std::sqrt(spread / (count_ - 1)));
  }

  /// The standard error of the mean; 0 where there is no deviation.
  double standard_error() const {
    return count_ < 2 ? 0 : *deviation() / std::sqrt(static_cast<double>(count_));
  }

 private:
  std::uint64_t count_ = 0;
  long double sum_ = 0;
  long double squares_ = 0;
};

}  // namespace catmouse::lab
