#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "proofs/check/proof.hpp"

namespace catmouse::proofs {

/// Makes one side's strategy out of a solver's values: a best move for every position that can come
/// up while the side keeps to it.
///
/// Of equally good moves it takes one that needs no further lines, since the game then ends or has
/// been there before. Failing that it takes the places that the side has used most, so that its
/// pieces keep to a few of them.
class Planner {
 public:
  using Value = std::optional<turns::Forced>;
  using Solver = std::function<Value(const Position&)>;

  Planner(const turns::Rules& rules, Solver solver, Strategy& strategy, Budget& budget);

  /// Takes a start, with its value if that is known. Those that share positions make a smaller
  /// proof if they are all given before finish().
  void start_at(const Position& start);
  void start_at(const Position& start, Value value);
  void finish();

 private:
  /// Gives a line to a position in which the side is to move, if it needs one.
  void answer(const Position& position);
  /// The moves that lead to that value; empty if there is none.
  std::vector<int> move_to_known(const Position& position, Value wanted);
  std::vector<int> move_to_new(const Position& position, Value wanted);
  void count_step();

  const turns::Rules& rules_;
  Solver solver_;
  Strategy& strategy_;
  Budget& budget_;
  /// The positions in which the other side is to move, and their values.
  Positions handed_over_;
  BudgetVector<Value> values_;
  /// For each place, how often the side's pieces are on it in those positions.
  BudgetVector<std::uint32_t> uses_;
  std::uint64_t steps_ = 0;
};

}  // namespace catmouse::proofs
