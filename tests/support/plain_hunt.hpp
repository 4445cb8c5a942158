#pragma once

/// Slow, plain solvers of the hunt, which the tests and the benchmark hold the fast ones against.

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <queue>
#include <set>
#include <utility>
#include <vector>

#include "hunt/rules.hpp"

namespace catmouse::testing {

/// The state after each joint move of the cats, in the order that the searches use.
inline std::vector<hunt::State> children_of(const hunt::State& state) {
  std::vector<hunt::State> children{state};
  for (std::size_t cat = 0; cat < state.cats.size(); ++cat) {
    std::vector<hunt::State> longer;
    const std::vector<Cell> moves = hunt::legal_moves(state.size, state.cats[cat]);
    for (const hunt::State& child : children) {
      for (const Cell to : moves) longer.emplace_back(child).cats[cat] = to;
    }
    children = std::move(longer);
  }
  for (hunt::State& child : children) {
    hunt::move_mice(child.world, child.mouse_speed, [&](std::size_t, Cell cell) {
      return std::ranges::find(child.cats, cell) != child.cats.end();
    });
  }
  return children;
}

/// The value of every state that can be reached, by trying everything.
class Exhaustive {
 public:
  /// Over the winning plans from a state. Both are none if there is no such plan.
  struct Value {
    std::optional<hunt::Cost> best;
    std::optional<int> fewest_moves;
  };

  const Value& value_of(const hunt::State& state) {
    if (const auto known = values_.find(state); known != values_.end()) return known->second;
    Value value;
    if (hunt::ending(state.world) == Side::cat) value = {hunt::Cost{}, 0};
    if (!hunt::ending(state.world)) {
      for (const hunt::State& child : children_of(state)) {
        const auto [best, fewest] = value_of(child);
        if (!best) continue;
        const auto eaten = std::ssize(state.world.cheeses) - std::ssize(child.world.cheeses);
        const hunt::Cost cost{best->cheese_eaten + static_cast<int>(eaten), best->moves + 1};
        value.best = std::min(value.best.value_or(cost), cost);
        value.fewest_moves = std::min(value.fewest_moves.value_or(*fewest + 1), *fewest + 1);
      }
    }
    return values_[state] = value;
  }

  const std::map<hunt::State, Value>& values() const { return values_; }

 private:
  std::map<hunt::State, Value> values_;
};

struct PlainResult {
  std::optional<int> moves;
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;
};

/// Breadth-first search for the shortest plan of one cat, with whole states in a std::set.
inline PlainResult plain_breadth_first(const hunt::State& start) {
  PlainResult result;
  std::set seen{start};
  std::queue<std::pair<hunt::State, int>> queue({{start, 0}});
  for (; !queue.empty(); queue.pop()) {
    const auto& [state, moves] = queue.front();
    ++result.expanded;
    for (const Cell to : hunt::legal_moves(state.size, state.cats.front())) {
      ++result.generated;
      hunt::State child = state;
      child.cats.front() = to;
      hunt::move_mice(child.world, child.mouse_speed,
                      [&](std::size_t, Cell cell) { return cell == to; });
      const std::optional<Side> winner = hunt::ending(child.world);
      if (winner == Side::cat) return {moves + 1, result.expanded, result.generated};
      if (!winner && seen.insert(child).second) queue.emplace(std::move(child), moves + 1);
    }
  }
  return result;
}

/// The reach-set search at its plainest, for boards up to 64x64: a bit set for each cat, a branch
/// whenever a mouse ends its move in a set, and no pruning but by the best cost so far.
class PlainReach {
 public:
  static constexpr int max_side = 64;

  static std::optional<hunt::Cost> best_cost(const hunt::Game& game) {
    PlainReach search(game);
    Node start{.sets = std::vector<Rows>(game.cats.size()),
               .mice = {game.mice.begin(), game.mice.end()},
               .cheeses = game.cheeses};
    for (std::size_t cat = 0; cat < game.cats.size(); ++cat) start.sets[cat] = only(game.cats[cat]);
    search.next_move(start);
    return search.best_;
  }

 private:
  /// Row `r` is word `r + 2`, which leaves room to leap off either end.
  using Rows = std::array<std::uint64_t, max_side + 4>;

  struct Node {
    std::vector<Rows> sets;
    std::vector<std::optional<Cell>> mice;
    std::vector<Cell> cheeses;
    hunt::Cost cost;
  };

  explicit PlainReach(const hunt::Game& game) : game_(game) {}

  static Rows only(Cell cell) {
    Rows rows{};
    rows[cell.row + 2] = std::uint64_t{1} << cell.col;
    return rows;
  }

  /// A cat with no leap is alone in its set, and stays.
  void dilate(Rows& set) const {
    const std::uint64_t board = ~std::uint64_t{0} >> (max_side - game_.size.cols);
    Rows next{};
    for (int row = 2; row < game_.size.rows + 2; ++row) {
      const std::uint64_t near = set[row - 1] | set[row + 1];
      const std::uint64_t far = set[row - 2] | set[row + 2];
      next[row] = (near << 2U | near >> 2U | far << 1U | far >> 1U) & board;
    }
    if (next != Rows{}) set = next;
  }

  bool beats_best(hunt::Cost cost) const { return !best_ || cost < *best_; }

  void next_move(Node& node) {
    if (std::ranges::none_of(node.mice, &std::optional<Cell>::has_value)) {
      best_ = std::min(best_.value_or(node.cost), node.cost);
      return;
    }
    ++node.cost.moves;
    if (!beats_best(node.cost)) return;
    for (Rows& set : node.sets) dilate(set);
    move_from(0, node);
  }

  void move_from(std::size_t mouse, Node& node) {
    for (; mouse < node.mice.size(); ++mouse) {
      for (int step = 1; node.mice[mouse] && step <= game_.mouse_speed; ++step) {
        const auto cheese =
            node.cheeses.begin() + hunt::chosen_cheese(*node.mice[mouse], node.cheeses);
        const Cell cell = hunt::step_toward(*node.mice[mouse], *cheese);
        node.mice[mouse] = cell;
        if (step == game_.mouse_speed && !branch_on_capture(mouse, cell, node)) return;
        if (cell != *cheese) continue;
        node.cheeses.erase(cheese);
        ++node.cost.cheese_eaten;
        if (node.cheeses.empty() || !beats_best(node.cost)) return;
      }
    }
    next_move(node);
  }

  /// Searches each cat's being on the cell, and leaves the node with none there, if that can be.
  bool branch_on_capture(std::size_t mouse, Cell cell, Node& node) {
    const std::uint64_t bit = std::uint64_t{1} << cell.col;
    for (std::size_t cat = 0; cat < node.sets.size(); ++cat) {
      if ((node.sets[cat][cell.row + 2] & bit) == 0) continue;
      Node caught = node;
      caught.sets[cat] = only(cell);
      caught.mice[mouse].reset();
      move_from(mouse + 1, caught);
      node.sets[cat][cell.row + 2] &= ~bit;
      if (node.sets[cat] == Rows{}) return false;
    }
    return true;
  }

  const hunt::Game& game_;
  std::optional<hunt::Cost> best_;
};

}  // namespace catmouse::testing
