#include "hunt/reach/reach.hpp"

#include <algorithm>
#include <atomic>
#include <iterator>
#include <optional>
#include <ranges>
#include <utility>
#include <vector>

#include "core/parallel.hpp"
#include "hunt/reach/beam.hpp"
#include "hunt/reach/explorer.hpp"

namespace catmouse::hunt::reach {
namespace {

/// Runs the search in rounds. The tasks of a round all start from the same bound, and their results
/// are merged in order, so the threads decide nothing but how long a round takes.
class Rounds {
 public:
  Rounds(const State& start, Budget& budget, int threads, const Observer& observer)
      : start_(start),
        budget_(budget),
        threads_(threads),
        observer_(observer),
        packs_(threads),
        open_(budget) {}

  Finding run() && {
    try {
      Effort effort(budget_);
      const Branch root(start_, pack_of(0), effort);
      // The first plan comes from one round that only fits captures into the tours as they stand.
      if (free_mouse_count(start_.world) > 1) search_from(root, false);
      search_from(root, true);
    } catch (const GaveUp& gave_up) {
      collect();
      finding_.gave_up = gave_up;
    }
    return std::move(finding_);
  }

 private:
  static constexpr std::size_t most_tasks = 32;
  /// Of the branches of one round.
  static constexpr std::size_t most_weight = 50'000;
  static constexpr std::size_t widest_beam = 256;

  /// From a millisecond or so for each task. Handing branches back has its cost, so the tasks grow
  /// once the search has proved long.
  std::uint64_t allowance() const {
    return std::clamp<std::uint64_t>(spent_ / (4 * most_tasks), 200'000, 3'200'000);
  }

  const Pack& pack_of(int worker) {
    std::optional<Pack>& pack = packs_[worker];
    return pack ? *pack : pack.emplace(start_, budget_);
  }

  void search_from(const Branch& root, bool thorough) {
    open_.assign(1, root);
    while (!open_.empty()) {
      take_tasks(thorough);
      run_tasks();
      for (Task& task : std::views::reverse(tasks_)) {
        std::move(task.unfinished.rbegin(), task.unfinished.rend(), std::back_inserter(open_));
      }
      collect();
      if (!thorough) return;
      if (!open_.empty() && spent_ >= next_beam_ && beam_width_ <= widest_beam) run_beam(root);
    }
  }

  /// Each beam is wider than the last, and waits until it will add only a little to the time.
  void run_beam(const Branch& root) {
    const Effort effort(budget_, finding_.counts.expanded);
    Task& task = tasks_.emplace_back(Task{root, effort, bound_});
    Beam(pack_of(0), task, observer_).run(beam_width_);
    const std::uint64_t cost = task.effort.spent();
    collect();
    beam_width_ *= 4;
    next_beam_ = spent_ + 16 * cost;
  }

  /// Each task may hand back a branch for every mouse, so long games get fewer tasks at a time.
  void take_tasks(bool thorough) {
    std::size_t weight = 0;
    while (!open_.empty() && tasks_.size() < most_tasks &&
           (tasks_.size() < 2 || weight < most_weight)) {
      weight += open_.back().weight();
      tasks_.push_back({std::move(open_.back()), Effort(budget_), bound_, allowance(), thorough});
      open_.pop_back();
    }
  }

  void run_tasks() {
    budget_.check({.unit = "nodes expanded", .done = finding_.counts.expanded});
    std::atomic<std::uint64_t> expanded = finding_.counts.expanded;
    parallel_for(tasks_.size(), threads_, [&](std::size_t index, int worker) {
      Task& task = tasks_[index];
      task.effort = Effort(budget_, expanded);
      Explorer(pack_of(worker), task, observer_).run();
      expanded += task.effort.counts().expanded;
    });
  }

  void collect() {
    for (Task& task : tasks_) {
      finding_.counts.expanded += task.effort.counts().expanded;
      finding_.counts.generated += task.effort.counts().generated;
      spent_ += task.effort.spent();
      if (task.bound >= bound_) continue;
      bound_ = task.bound;
      finding_.plan = std::move(task.plan);
    }
    tasks_.clear();
  }

  const State& start_;
  Budget& budget_;
  int threads_;
  const Observer& observer_;
  /// One for each thread, made when it first has a task.
  std::vector<std::optional<Pack>> packs_;
  /// The branches still to search, with the next at the back.
  BudgetVector<Branch> open_;
  std::vector<Task> tasks_;
  Cost bound_ = Task::no_bound;
  std::uint64_t spent_ = 0;
  std::size_t beam_width_ = 4;
  /// The effort after which the next beam is due.
  std::uint64_t next_beam_ = 0;
  Finding finding_;
};

}  // namespace

Finding search(const State& start, Budget& budget, int threads, const Observer& observer) {
  return Rounds(start, budget, threads, observer).run();
}

}  // namespace catmouse::hunt::reach
