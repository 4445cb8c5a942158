#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "catmouse/duel.hpp"

namespace catmouse::duel {

/// Plain retrograde analysis with a queue and a move counter for each position, straight from the
/// rules. It is the reference that the fast solvers are tested against, and the benchmarks'
/// baseline. It takes 8 bytes or more for each pair of cells, and knows no limits.
class CounterSolver {
 public:
  /// With `only`, finds just that side's wins.
  explicit CounterSolver(const Arena& arena, std::optional<Side> only = std::nullopt);

  /// The position's forced result, or none. Works back only as many turns as that needs.
  std::optional<Forced> forced(const Position& position);

 private:
  /// Floor cells are numbered from 0.
  using Number = std::uint16_t;
  /// Undecided: minus the number of moves not yet known to lose. Decided: turns * 2 + winner.
  using Value = std::int32_t;

  /// Where the side to move stands, and where the other does.
  struct Pair {
    Number mover;
    Number waiter;
  };

  struct Decided {
    Pair pair;
    Value value;
  };

  /// The positions with one side to move.
  struct Half {
    /// A cell's moves run from its entry here to the next one. They are also the ways into it.
    std::vector<int> first_move;
    std::vector<Number> moves;
    /// By waiter and then mover, so that the ways into a position lie close together.
    std::vector<Value> values;
    /// Decided on the latest turn, and not yet stepped back from.
    std::vector<Decided> queue;
  };

  Half& half(Side side) { return halves_[static_cast<std::size_t>(side)]; }
  Number number_of(Cell cell) const { return number_by_index_[size_.index_of(cell)]; }
  Value& value_of(Side side, Pair pair) {
    return half(side).values[pair.waiter * floor_.size() + pair.mover];
  }
  void set_up(const Arena& arena, Side side, std::optional<Side> only);
  void step_back(Side mover, std::span<const Decided> decided);

  Size size_;
  std::vector<Cell> floor_;
  std::vector<Number> number_by_index_;
  std::array<Half, 2> halves_;
  /// The queue being worked through.
  std::vector<Decided> spare_;
};

}  // namespace catmouse::duel
