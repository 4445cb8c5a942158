#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

namespace catmouse::lab {

/// A number with twice a double's digits. Unlike a long double, it is the same on every system.
struct DoubleDouble {
  double high = 0;
  /// What `high` was rounded by.
  double low = 0;
};

/// The mean and spread of a stream of values, in constant memory.
///
/// It keeps plain sums, which are exact for counts, so the order of the values does not matter.
class Sample {
 public:
  void add(double value);

  std::uint64_t count() const { return count_; }

  /// None for no values.
  std::optional<double> mean() const;

  /// The sample standard deviation; none for fewer than two values.
  std::optional<double> deviation() const;

  /// The standard error of the mean; 0 where there is no deviation.
  double standard_error() const {
    return count_ < 2 ? 0 : *deviation() / std::sqrt(static_cast<double>(count_));
  }

 private:
  std::uint64_t count_ = 0;
  DoubleDouble sum_;
  DoubleDouble squares_;
};

}  // namespace catmouse::lab
