#pragma once

#include "hunt/reach/scheduler.hpp"
#include "hunt/reach/task.hpp"
#include "hunt/solve.hpp"

namespace catmouse::hunt::reach {

/// The steps from one branch to the next, in whatever order a task takes its branches.
///
/// Just before each meal there are two cases: the mouse was caught on its way, or it eats. A step
/// that returns false has found that no better plan can come of it.
class Brancher {
 public:
  Brancher(const Pack& pack, Task& task, const Observer& observer);

  /// If the branch can at best equal the bound's cheese, it is also held to fewer moves.
  bool can_beat_bound(Branch& branch);
  /// Steps the world to just before the next meal, and tells whose that is.
  int step_to_meal(Branch& branch);
  /// The first case, which it writes to `caught`. The mouse must be within reach.
  bool catch_mouse(int mouse, const Branch& branch, Branch& caught);
  /// The second case.
  bool let_eat(int mouse, Branch& branch);
  /// Takes the meals that have only the second case: the next ones, and any later ones that nothing
  /// before them can change. It then tells what can_beat_bound() does.
  bool take_sure_meals(Branch& branch);
  /// With every mouse promised, the cheese is settled. Gives the task ever shorter plans.
  void finish(Branch& branch);

 private:
  void expand(const Branch& branch);
  void show(const Branch& branch);

  const Pack& pack_;
  Task& task_;
  const Observer& observer_;
  Effort& effort_;
  Scheduler scheduler_;
};

}  // namespace catmouse::hunt::reach
