#pragma once

#include <bit>
#include <cstdint>
#include <iterator>

namespace catmouse::hunt::reach {

/// The numbers of a word's set bits, in rising order, for a range-based loop.
class Members {
 public:
  explicit Members(std::uint64_t bits) : bits_(bits) {}

  Members begin() const { return *this; }
  static std::default_sentinel_t end() { return {}; }

  int operator*() const { return std::countr_zero(bits_); }
  void operator++() { bits_ &= bits_ - 1; }
  bool operator==(std::default_sentinel_t /*end*/) const { return bits_ == 0; }

 private:
  std::uint64_t bits_;
};

}  // namespace catmouse::hunt::reach
