#pragma once

#include <cstdint>

#include "core/budget.hpp"
#include "search/run.hpp"

namespace catmouse::hunt::reach {

/// Counts one thread's work, and holds it to the Budget. Unlike a clock, it gives the same reading
/// on every run.
class Effort {
 public:
  /// `expanded_before` counts toward the node limit.
  explicit Effort(Budget& budget, std::uint64_t expanded_before = 0)
      : budget_(&budget), expanded_before_(expanded_before) {}

  /// A unit is a few nanoseconds.
  void spend(std::uint64_t units) {
    spent_ += units;
    if (spent_ < next_check_) return;
    next_check_ = spent_ + units_between_checks;
    budget_->check();
  }

  /// Every loop that may take exponential time calls this, so that the node limit bounds them all.
  void expand_node() {
    budget_->check_nodes(expanded_before_ + counts_.expanded + 1);
    ++counts_.expanded;
    generate_node();
  }
  void generate_node() { ++counts_.generated; }

  std::uint64_t spent() const { return spent_; }
  const search::Counts& counts() const { return counts_; }
  Budget& budget() const { return *budget_; }

 private:
  static constexpr std::uint64_t units_between_checks = 1U << 15U;

  Budget* budget_;
  std::uint64_t expanded_before_;
  std::uint64_t spent_ = 0;
  std::uint64_t next_check_ = 0;
  search::Counts counts_;
};

}  // namespace catmouse::hunt::reach
