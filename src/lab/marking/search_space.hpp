#pragma once

#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "hunt/mobility.hpp"
#include "hunt/world_graph.hpp"
#include "lab/marking/search_answer.hpp"

namespace catmouse::lab {

/// The nodes of a hunt with one cat and one mouse, under any rules.
class SearchSpace {
 public:
  /// The budget must outlive it.
  SearchSpace(const hunt::Game& game, Budget& budget);

  const hunt::Game& game() const { return game_; }
  Budget& budget() const { return budget_; }
  Node start() const { return {0, game_.cats.front()}; }
  /// The move on which the mouse eats the last cheese, unless it is caught.
  int last_move() const { return static_cast<int>(route_.size()) - 1; }

  /// A dead end for anything that is no node.
  search::Status status(Node node);
  bool is_open(Node node) { return status(node) == search::Status::open; }

  /// For an open node.
  void for_each_successor(Node node, auto visit) const {
    mobility_.for_each_destination(node.cat, [&](Cell cell) { visit(Node{node.move + 1, cell}); });
  }

  /// The fewest moves that win from an open node, if any do.
  std::optional<int> moves_to_win(Node node);

  /// An optimal solution. Throws GaveUp at a limit.
  const hunt::Solution& best();

 private:
  hunt::Game game_;
  Budget& budget_;
  hunt::WorldGraph worlds_;
  hunt::Mobility mobility_;
  /// The world after each number of moves with no capture.
  std::vector<hunt::WorldId> route_{hunt::WorldId::start};
  std::optional<hunt::Solution> best_;
};

}  // namespace catmouse::lab
