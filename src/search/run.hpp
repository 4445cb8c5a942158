#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <utility>

#include "core/budget.hpp"
#include "search/problem.hpp"

namespace catmouse::search {

struct Counts {
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;
};

/// One run of a search: its limits, its counts and the best path so far. A search that reaches a
/// limit throws GaveUp, and what it had found by then is still here.
template <typename State>
class Run {
 public:
  /// `h` is the heuristic's estimate, in a search that has one.
  using Observer = std::function<void(const State& state, int depth, std::optional<Cost> h)>;

  /// A `tree` search treats every state as new.
  explicit Run(Budget& budget, bool tree = false, Observer observer = {})
      : budget_(budget), tree_(tree), observer_(std::move(observer)) {}

  void count_expansion(const State& state, int depth, std::optional<Cost> h = std::nullopt) {
    budget_.check_nodes(counts_.expanded + 1);
    ++counts_.expanded;
    if (observer_) observer_(state, depth, h);
  }

  /// A single expansion can outlast any limit, so the clock is watched here, and a node limit also
  /// allows only so many successors for each expansion.
  void count_successor() {
    if (++counts_.generated >= next_check_) [[unlikely]]
      check_limits();
  }

  /// Duplicates that were passed over count as successors too.
  void count_skipped(int successors) { counts_.generated += successors; }

  [[gnu::always_inline]] bool beats_best(Cost cost) const {
    return cost.penalty < best_cost_.penalty ||
           (cost.penalty == best_cost_.penalty && cost.steps < best_cost_.steps);
  }

  [[gnu::cold, gnu::noinline]] void record(Path<State> path) {
    best_cost_ = path.cost;
    best_ = std::move(path);
  }

  Budget& budget() const { return budget_; }
  bool tree() const { return tree_; }
  const Counts& counts() const { return counts_; }
  const std::optional<Path<State>>& best() const { return best_; }

 private:
  static constexpr std::uint64_t successors_between_checks = 2048;

  [[gnu::cold, gnu::noinline]] void check_limits() {
    next_check_ = counts_.generated + successors_between_checks;
    constexpr std::uint64_t successors_per_expansion = 32768;
    budget_.check_nodes((counts_.generated - 1) / successors_per_expansion + 1);
    budget_.check({.unit = "nodes expanded", .done = counts_.expanded});
  }

  Budget& budget_;
  bool tree_;
  Observer observer_;
  Counts counts_;
  std::uint64_t next_check_ = successors_between_checks;
  Cost best_cost_{.penalty = std::numeric_limits<int>::max()};
  std::optional<Path<State>> best_;
};

}  // namespace catmouse::search
