#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "core/budget_allocator.hpp"
#include "core/budget_map.hpp"
#include "search/problem.hpp"

namespace catmouse::search {

/// The depth of a state that has not been seen.
inline constexpr int unseen = std::numeric_limits<int>::max();

/// A depth for each state, in a hash table.
template <typename Problem>
class DepthTable {
 public:
  using State = typename Problem::State;

  DepthTable(const Problem& /*problem*/, Budget& budget) {
    shards_.reserve(shard_count);
    for (std::size_t shard = 0; shard < shard_count; ++shard) shards_.emplace_back(budget);
  }

  int& operator[](const State& state) {
    const std::size_t shard = Hash()(state) / (UINT64_MAX / shard_count + 1);
    return shards_[shard].find_or_add(state, unseen);
  }

  void clear() {
    for (Shard& shard : shards_) shard.clear();
  }

 private:
  /// One table of gigabytes would overrun the time limit as it rehashed, and briefly need half as
  /// much memory again.
  static constexpr std::size_t shard_count = 32;
  using Shard = BudgetMap<State, int>;

  std::vector<Shard> shards_;
};

/// A depth for each state, in an array.
template <NumberedProblem Problem>
class DepthTable<Problem> {
 public:
  DepthTable(const Problem& problem, Budget& budget) : problem_(problem), depths_(budget) {}

  int& operator[](const typename Problem::State& state) {
    const std::size_t number = problem_.number_of(state);
    if (number >= depths_.size()) grow_past(number);
    return depths_[number];
  }

  void clear() { depths_.clear(); }

 private:
  void grow_past(std::size_t number) {
    constexpr std::size_t spare = 1024;
    depths_.resize(number + spare, unseen);
  }

  const Problem& problem_;
  BudgetVector<int> depths_;
};

/// Duplicate detection: the least depth at which each state has been reached.
template <SearchProblem Problem>
class SeenStates {
 public:
  using State = typename Problem::State;

  /// For a `tree` search it remembers nothing, so every state is new.
  SeenStates(const Problem& problem, Budget& budget, bool tree)
      : depths_(problem, budget), tree_(tree) {}

  /// Notes the visit, and returns true unless the state has been reached in as few steps before.
  bool visit(const State& state, int depth) {
    if (tree_) return true;
    int& least = depths_[state];
    if (least <= depth) return false;
    least = depth;
    return true;
  }

  bool reached_sooner(const State& state, int depth) { return !tree_ && depths_[state] < depth; }

  void clear() { depths_.clear(); }

 private:
  DepthTable<Problem> depths_;
  bool tree_;
};

}  // namespace catmouse::search
