#pragma once

#include <vector>

#include "hunt/reach/brancher.hpp"

namespace catmouse::hunt::reach {

/// Searches the whole of one task, depth first, with branch and bound.
class Explorer {
 public:
  Explorer(const Pack& pack, Task& task, const Observer& observer);

  void run() { explore(task_.branch, 0); }

 private:
  void explore(Branch& branch, std::size_t depth);
  void try_catching(int mouse, const Branch& branch, std::size_t depth);

  Task& task_;
  Brancher brancher_;
  bool backtracked_ = false;
  /// A branch for each depth, kept so that copying into it needs no allocation.
  std::vector<Branch> scratch_;
};

}  // namespace catmouse::hunt::reach
