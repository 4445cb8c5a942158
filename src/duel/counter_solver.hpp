#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "catmouse/duel.hpp"

namespace catmouse::duel {

/// Plain retrograde analysis with a queue and a move counter for each position, straight from the
/// rules. It is the reference that the fast solvers are tested against, and the benchmarks'
/// baseline. It takes up to 16 bytes for each pair of cells, and knows no limits.
class CounterSolver {
 public:
  /// With `only`, finds just that side's wins.
  explicit CounterSolver(const Arena& arena, std::optional<Side> only = std::nullopt);

  /// The position's forced result, or none. Works backward only until it has the answer.
  std::optional<Forced> forced(const Position& position);

 private:
  /// A position as (mouse * cells + cat) * 2 + side to move, with floor cells numbered from 0.
  using State = std::uint32_t;

  State state_of(std::uint32_t mouse, std::uint32_t cat, Side to_move) const {
    return (mouse * cells_ + cat) * 2 + static_cast<State>(to_move);
  }
  void start(State state, std::size_t moves, std::optional<Side> ended, std::optional<Side> only);
  void decide(State state, Forced forced);
  void step_back_from(State state);

  Size size_;
  std::uint32_t cells_ = 0;
  std::vector<std::uint32_t> number_by_index_;
  /// For each side and cell, the cells that it can move to, which are also those it can come from.
  std::array<std::vector<std::vector<std::uint32_t>>, 2> moves_;
  /// Undecided: minus the number of moves not yet known to lose. Decided: turns * 2 + winner.
  std::vector<std::int32_t> values_;
  std::vector<State> queue_;
  std::size_t next_ = 0;
};

}  // namespace catmouse::duel
