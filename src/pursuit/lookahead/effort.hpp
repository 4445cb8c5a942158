#pragma once

#include <cstdint>
#include <exception>

#include "core/budget.hpp"

namespace catmouse::pursuit::lookahead {

/// The search has done all the work that it was allowed. What it has learnt still holds.
class OutOfWork : public std::exception {};

/// Counts a search's work in steps, each about one visit to a place. Where it stops is therefore
/// the same on every machine.
class Effort {
 public:
  explicit Effort(Budget& budget) : budget_(budget) {}

  /// From now on, in place of whatever was left.
  void allow(std::uint64_t steps) {
    most_ = spent_ + steps;
    next_check_ = spent_;
  }

  /// Throws OutOfWork, and whatever Budget::check() does.
  void spend(std::uint64_t steps) {
    spent_ += steps;
    if (spent_ > most_) throw OutOfWork();
    if (spent_ < next_check_) return;
    next_check_ = spent_ + steps_between_checks;
    budget_.check({.unit = "steps of search", .done = spent_});
  }

  std::uint64_t spent() const { return spent_; }

 private:
  static constexpr std::uint64_t steps_between_checks = 1 << 16;

  Budget& budget_;
  std::uint64_t spent_ = 0;
  std::uint64_t most_ = 0;
  std::uint64_t next_check_ = 0;
};

}  // namespace catmouse::pursuit::lookahead
