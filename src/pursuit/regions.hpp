#pragma once

/// Which places matter to a question, so that a table need hold no others.

#include <span>
#include <vector>

#include "catmouse/pursuit.hpp"
#include "core/budget_allocator.hpp"

namespace catmouse::pursuit {

/// Every place that a side's pieces might come to from where they stand, in rising order. No move
/// of that side leads out of them.
BudgetVector<int> range_of(const Game& game, Side side, Budget& budget);

/// A board cut into the parts that neither side can move between.
class Parts {
 public:
  Parts(const Arena& arena, Budget& budget);

  /// The largest first. Each has its places in rising order.
  std::span<const std::span<const int>> all() const { return parts_; }

 private:
  BudgetVector<int> places_;
  BudgetVector<std::span<const int>> parts_;
};

}  // namespace catmouse::pursuit
