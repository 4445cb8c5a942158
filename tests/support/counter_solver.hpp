#pragma once

/// Plain retrograde analysis with move counters, straight from the rules. It is the reference that
/// the fast solvers are tested against, and the benchmark's baseline. It knows no limits.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "catmouse/duel.hpp"

namespace catmouse::duel {

/// One side's forced wins, a turn at a time, in one byte and one bit for each pair of cells.
class CounterSweep {
 public:
  /// Floor cells are numbered from 0.
  using Number = std::uint16_t;

  /// Where the two sides stand.
  struct Pair {
    Number winner;
    Number loser;
  };

  /// The arena must outlive this.
  CounterSweep(const Arena& arena, Side winner);

  /// Finds the wins that take one more turn. False if there are none.
  bool advance();
  /// The length of the latest wins.
  int turns() const { return turns_; }
  std::span<const Pair> latest(Side to_move) const {
    return to_move == winner_ ? winner_to_move_ : loser_to_move_;
  }
  bool is_won(const Position& position) const;

  std::size_t pair_count() const { return floor_.size() * floor_.size(); }
  std::size_t index_of(Pair pair) const { return pair.winner * floor_.size() + pair.loser; }
  Pair pair_of(const Position& position) const;

 private:
  /// A side's moves, staying included. They are also the ways into a cell.
  struct Moves {
    std::vector<int> first;
    std::vector<Number> targets;

    std::span<const Number> from(Number cell) const {
      return {targets.data() + first[cell], targets.data() + first[cell + 1]};
    }
  };

  Moves moves_of(Side side) const;
  /// False if the pair was marked already.
  bool mark_decided(Pair pair);

  const Arena& arena_;
  Side winner_;
  std::vector<Cell> floor_;
  std::vector<Number> number_by_index_;
  Moves winner_moves_;
  Moves loser_moves_;
  /// With the winner to move, a bit for each pair.
  std::vector<std::uint64_t> decided_;
  /// With the loser to move, how many of its moves are not yet known to lose.
  std::vector<std::uint8_t> escapes_;
  std::vector<Pair> winner_to_move_;
  std::vector<Pair> loser_to_move_;
  std::vector<Pair> spare_;
  int turns_ = 0;
};

/// The forced result of any position. Works back only as far as each question needs.
class CounterSolver {
 public:
  explicit CounterSolver(Arena arena);
  CounterSolver(const CounterSolver&) = delete;
  CounterSolver& operator=(const CounterSolver&) = delete;

  std::optional<int> turns_to_win(Side winner, const Position& position);
  std::optional<Forced> forced(const Position& position);

 private:
  struct Wins {
    Wins(const Arena& arena, Side winner);

    CounterSweep sweep;
    /// By the side to move and then the pair; 0 until it is won.
    std::array<std::vector<int>, 2> turns;
  };

  Arena arena_;
  std::array<Wins, 2> wins_;
};

}  // namespace catmouse::duel
