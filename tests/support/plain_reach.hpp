#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "hunt/rules.hpp"

namespace catmouse::testing {

/// The reach-set search at its plainest, for the default readings up to 64x64: a bit set for each
/// cat, a branch whenever a mouse ends its move in a set, and no pruning but by the best cost so
/// far.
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
    if (std::ranges::none_of(node.mice, hunt::is_free)) {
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
            node.cheeses.begin() +
            hunt::chosen_cheese(*node.mice[mouse], node.cheeses, hunt::CheeseTies::south_east);
        const Cell cell = hunt::step_toward(*node.mice[mouse], *cheese, hunt::MouseStep::diagonal);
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
