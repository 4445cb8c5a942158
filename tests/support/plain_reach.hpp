#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "hunt/rules.hpp"

namespace catmouse::testing {

/// The reach-set search at its plainest, for boards up to 64x64: a bit set for each cat, a branch
/// whenever a mouse can be caught in a set, and no pruning but by the best cost so far.
class PlainReach {
 public:
  static constexpr int max_side = 64;

  static std::optional<hunt::Cost> best_cost(const hunt::Game& game) {
    PlainReach search(game);
    Node start{.sets = std::vector<Rows>(game.cats.size()),
               .mice = {game.mice.begin(), game.mice.end()},
               .targets = std::vector<std::optional<Cell>>(search.keeps_ ? game.mice.size() : 0),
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
    std::vector<std::optional<Cell>> targets;
    std::vector<Cell> cheeses;
    hunt::Cost cost;
  };

  explicit PlainReach(const hunt::Game& game)
      : game_(game),
        readings_(game.readings),
        keeps_(readings_.mouse_target == hunt::MouseTarget::keep) {}

  static Rows only(Cell cell) {
    Rows rows{};
    rows[cell.row + 2] = std::uint64_t{1} << cell.col;
    return rows;
  }

  void dilate_by_the_rules(Rows& set) const {
    Rows next{};
    for (int row = 0; row < game_.size.rows; ++row) {
      for (std::uint64_t cols = set[row + 2]; cols != 0; cols &= cols - 1) {
        const Cell from{row, std::countr_zero(cols)};
        for (const Cell to : hunt::legal_moves(game_.size, readings_, from)) {
          next[to.row + 2] |= std::uint64_t{1} << to.col;
        }
      }
    }
    set = next;
  }

  /// A knight with no leap is alone in its set, and stays.
  void dilate(Rows& set) const {
    if (readings_.cat_pass || readings_.cat_moves.kind() != Shape::Kind::knight) {
      return dilate_by_the_rules(set);
    }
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
    land_from(0, node);
  }

  /// The cats' half of a move, for this mouse and the later ones.
  void land_from(std::size_t mouse, Node& node) {
    for (; readings_.capture == hunt::CaptureTime::either && mouse < node.mice.size(); ++mouse) {
      const auto go_on = [&](Node& caught) { land_from(mouse + 1, caught); };
      if (node.mice[mouse] && !branch_on_capture(mouse, node, go_on)) return;
    }
    move_from(0, node);
  }

  /// The mice's half of a move, for this mouse and the later ones.
  void move_from(std::size_t mouse, Node& node) {
    for (; mouse < node.mice.size(); ++mouse) {
      if (node.mice[mouse] && !run(mouse, node)) return;
    }
    next_move(node);
  }

  /// Whether the node is still worth searching with the mouse free after its steps.
  bool run(std::size_t mouse, Node& node) {
    const auto go_on = [&](Node& caught) { move_from(mouse + 1, caught); };
    const bool eats_first = readings_.caught_on_cheese == hunt::CaughtOnCheese::eaten;
    for (int step = 1;; ++step) {
      const Cell cheese = aim(mouse, node);
      node.mice[mouse] = hunt::step_toward(*node.mice[mouse], cheese, readings_.mouse_step);
      const bool arrived = node.mice[mouse] == cheese;
      const bool last =
          step == game_.mouse_speed || (arrived && readings_.after_meal == hunt::AfterMeal::stop);
      if (arrived && eats_first && !eat(cheese, node)) return false;
      if (last && !branch_on_capture(mouse, node, go_on)) return false;
      if (arrived && !eats_first && !eat(cheese, node)) return false;
      if (last) return true;
    }
  }

  Cell aim(std::size_t mouse, Node& node) const {
    if (keeps_ && node.targets[mouse]) return *node.targets[mouse];
    const Cell cheese =
        node.cheeses[hunt::chosen_cheese(*node.mice[mouse], node.cheeses, readings_.cheese_ties)];
    if (keeps_) node.targets[mouse] = cheese;
    return cheese;
  }

  bool eat(Cell cheese, Node& node) const {
    node.cheeses.erase(std::ranges::find(node.cheeses, cheese));
    std::ranges::replace(node.targets, std::optional(cheese), std::optional<Cell>());
    ++node.cost.cheese_eaten;
    return !node.cheeses.empty() && beats_best(node.cost);
  }

  /// Searches each cat's being on the mouse, and leaves the node with none there, if that can be.
  template <typename GoOn>
  bool branch_on_capture(std::size_t mouse, Node& node, GoOn go_on) {
    const Cell cell = *node.mice[mouse];
    const std::uint64_t bit = std::uint64_t{1} << cell.col;
    for (std::size_t cat = 0; cat < node.sets.size(); ++cat) {
      if ((node.sets[cat][cell.row + 2] & bit) == 0) continue;
      Node caught = node;
      caught.sets[cat] = only(cell);
      caught.mice[mouse].reset();
      go_on(caught);
      node.sets[cat][cell.row + 2] &= ~bit;
      if (node.sets[cat] == Rows{}) return false;
    }
    return true;
  }

  const hunt::Game& game_;
  const hunt::Readings& readings_;
  bool keeps_;
  std::optional<hunt::Cost> best_;
};

}  // namespace catmouse::testing
