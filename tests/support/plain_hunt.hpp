#pragma once

/// Slow, plain solvers of the hunt, which the tests and the benchmark hold the fast ones against.

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <queue>
#include <set>
#include <utility>

#include "plain_hunt_rules.hpp"

namespace catmouse::testing {

/// The value of every position that can be reached from a state, by trying everything.
class Exhaustive {
 public:
  /// Over the winning plans from a position. Both are none if there is no such plan.
  struct Value {
    std::optional<hunt::Cost> best;
    std::optional<int> fewest_moves;
  };

  explicit Exhaustive(const hunt::State& start)
      : rules_(start), start_(value_of(position_of(start))) {}

  const Value& value() const { return start_; }

  /// Calls `visit(state, value)` for every state in which the game is not over.
  template <typename Visit>
  void for_each_open_state(Visit visit) const {
    for (const auto& [position, value] : values_) visit(rules_.state_of(position), value);
  }

 private:
  Value value_of(const HuntPosition& position) {
    if (const std::optional<Side> winner = PlainHuntRules::winner(position)) {
      return winner == Side::cat ? Value{hunt::Cost{}, 0} : Value{};
    }
    if (const auto known = values_.find(position); known != values_.end()) return known->second;
    Value value;
    for (const HuntPosition& child : rules_.children_of(position)) {
      const auto [best, fewest] = value_of(child);
      if (!best) continue;
      const auto eaten = std::ssize(position.cheeses) - std::ssize(child.cheeses);
      const hunt::Cost cost{best->cheese_eaten + static_cast<int>(eaten), best->moves + 1};
      value.best = std::min(value.best.value_or(cost), cost);
      value.fewest_moves = std::min(value.fewest_moves.value_or(*fewest + 1), *fewest + 1);
    }
    return values_[position] = value;
  }

  PlainHuntRules rules_;
  std::map<HuntPosition, Value> values_;
  Value start_;
};

struct PlainResult {
  std::optional<int> moves;
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;
};

/// Breadth-first search for the shortest plan of one cat, with whole positions in a std::set.
inline PlainResult plain_breadth_first(const hunt::State& start) {
  const PlainHuntRules rules(start);
  PlainResult result;
  std::set seen{position_of(start)};
  std::queue<std::pair<HuntPosition, int>> queue({{position_of(start), 0}});
  for (; !queue.empty(); queue.pop()) {
    const auto& [position, moves] = queue.front();
    ++result.expanded;
    for (const Cell to : rules.moves_from(position.cats.front())) {
      ++result.generated;
      HuntPosition child = position;
      child.cats.front() = to;
      rules.finish_move(child);
      const std::optional<Side> winner = PlainHuntRules::winner(child);
      if (winner == Side::cat) return {moves + 1, result.expanded, result.generated};
      if (!winner && seen.insert(child).second) queue.emplace(std::move(child), moves + 1);
    }
  }
  return result;
}

}  // namespace catmouse::testing
