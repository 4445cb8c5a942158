#include "hunt/reach/explorer.hpp"

namespace catmouse::hunt::reach {

Explorer::Explorer(const Pack& pack, Task& task, const Observer& observer)
    : task_(task), brancher_(pack, task, observer) {
  scratch_.reserve(Game::max_mice);
}

/// Only a capture recurses, so the depth is at most the number of mice.
void Explorer::explore(Branch& branch, std::size_t depth) {
  while (brancher_.take_sure_meals(branch)) {
    if (branch.forecast.free_mice() == 0) return brancher_.finish(branch);
    if (backtracked_ && task_.effort.spent() > task_.allowance) {
      return task_.unfinished.push_back(branch);
    }
    const int mouse = brancher_.step_to_meal(branch);
    try_catching(mouse, branch, depth);
    if (!brancher_.let_eat(mouse, branch)) return;
  }
}

void Explorer::try_catching(int mouse, const Branch& branch, std::size_t depth) {
  if (!branch.forecast.within_reach(mouse, branch.schedule.deadline)) return;
  if (depth == scratch_.size()) scratch_.push_back(branch);
  if (!brancher_.catch_mouse(mouse, branch, scratch_[depth])) return;
  explore(scratch_[depth], depth + 1);
  backtracked_ = true;
}

}  // namespace catmouse::hunt::reach
