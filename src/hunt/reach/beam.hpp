#pragma once

#include <cstddef>

#include "hunt/reach/brancher.hpp"

namespace catmouse::hunt::reach {

/// Looks for a good plan, and proves nothing. It takes its branches forward together, one meal at a
/// time, and keeps only the most promising.
///
/// A depth-first search is slow to take back an early mistake, and meanwhile its bound is poor.
class Beam {
 public:
  Beam(const Pack& pack, Task& task, const Observer& observer);

  /// Keeps that many branches after each meal.
  void run(std::size_t width);

 private:
  void advance(Branch branch);
  void keep_best(std::size_t width);
  int outlook(const Branch& branch) const;
  Branch spare_like(const Branch& branch);

  int cats_;
  Task& task_;
  Brancher brancher_;
  /// The branches that have yet to have this meal, and those that have had it.
  BudgetVector<Branch> hungry_;
  BudgetVector<Branch> fed_;
  /// Dropped branches, kept so that copying into them needs no allocation.
  BudgetVector<Branch> spare_;
};

}  // namespace catmouse::hunt::reach
