#pragma once

/// Duplicate detection. For a `tree` search it remembers nothing, so every state is new.

#include <cstdint>
#include <limits>
#include <vector>

#include "core/budget_allocator.hpp"
#include "core/budget_map.hpp"
#include "search/problem.hpp"

namespace catmouse::search {

/// A value for each state, which is `Initial` until it is set, in a hash table.
template <typename Problem, auto Initial>
class StateMap {
 public:
  using State = typename Problem::State;
  using Value = decltype(Initial);

  StateMap(const Problem& /*problem*/, Budget& budget) {
    shards_.reserve(shard_count);
    for (std::size_t shard = 0; shard < shard_count; ++shard) shards_.emplace_back(budget);
  }

  Value& operator[](const State& state) {
    const auto shard = static_cast<std::size_t>(Hash()(state) / (UINT64_MAX / shard_count + 1));
    return shards_[shard].find_or_add(state, Initial);
  }

  void clear() {
    for (Shard& shard : shards_) shard.clear();
  }

 private:
  /// One table of gigabytes would overrun the time limit as it rehashed, and briefly need half as
  /// much memory again.
  static constexpr std::size_t shard_count = 32;
  using Shard = BudgetMap<State, Value>;

  std::vector<Shard> shards_;
};

/// The same in an array.
template <NumberedProblem Problem, auto Initial>
class StateMap<Problem, Initial> {
 public:
  using Value = decltype(Initial);

  StateMap(const Problem& problem, Budget& budget) : problem_(problem), values_(budget) {}

  Value& operator[](const typename Problem::State& state) {
    const std::size_t number = problem_.number_of(state);
    return up_to(number)[number];
  }

  /// The values by number, from 0 to at least `last`.
  Value* up_to(std::size_t last) {
    if (last >= values_.size()) [[unlikely]]
      grow_past(last);
    return values_.data();
  }

  void clear() { values_.clear(); }

 private:
  [[gnu::noinline]] void grow_past(std::size_t number) {
    constexpr std::size_t spare = 1024;
    values_.resize(number + spare, Initial);
  }

  const Problem& problem_;
  BudgetVector<Value> values_;
};

/// The states that have been reached.
template <SearchProblem Problem>
class SeenStates {
 public:
  SeenStates(const Problem& problem, Budget& budget, bool tree)
      : marks_(problem, budget), tree_(tree) {}

  /// Notes the state, and returns true if it is new.
  bool insert(const typename Problem::State& state) {
    if (tree_) [[unlikely]]
      return true;
    // Most states are duplicates, and marking them again would take a third of the time.
    Mark& mark = marks_[state];
    if (mark == Mark::seen) [[likely]]
      return false;
    mark = Mark::seen;
    return true;
  }

  /// Lets a cursor that has yet to give a child pass over some that have been seen, and tells how
  /// many. Most children are duplicates, and a cursor may be far quicker to find them all at once.
  ///
  /// A cursor offers that with `skip_marked(marks)`, in which a seen state's value is 1 and any
  /// other's 0. It skips none if a child may be a goal, at which the search might stop counting.
  [[gnu::always_inline]] int skip_seen(auto& successors) {
    if constexpr (requires { successors.skip_marked(marks_); }) {
      if (!tree_) return successors.skip_marked(marks_);
    }
    return 0;
  }

 private:
  enum class Mark : std::uint8_t { unseen, seen };

  StateMap<Problem, Mark::unseen> marks_;
  bool tree_;
};

/// The least depth at which each state has been reached.
template <SearchProblem Problem>
class LeastDepths {
 public:
  using State = typename Problem::State;

  LeastDepths(const Problem& problem, Budget& budget, bool tree)
      : depths_(problem, budget), tree_(tree) {}

  /// Notes the visit, and returns true unless the state has been reached in as few steps before.
  bool improve(const State& state, int depth) {
    if (tree_) return true;
    int& least = depths_[state];
    if (least <= depth) return false;
    least = depth;
    return true;
  }

  bool reached_sooner(const State& state, int depth) { return !tree_ && depths_[state] < depth; }

  void clear() { depths_.clear(); }

 private:
  StateMap<Problem, std::numeric_limits<int>::max()> depths_;
  bool tree_;
};

}  // namespace catmouse::search
