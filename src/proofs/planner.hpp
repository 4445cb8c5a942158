#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "proofs/check/proof.hpp"

namespace catmouse::proofs {

/// Makes one side's strategy out of a solver's values: a best move for every position that can come
/// up while the side keeps to it.
///
/// Of equally good moves it takes one that needs no further lines, since the game has been there
/// before. Failing that it takes the places that the side has used most, so that its pieces keep to
/// a few. Going depth first settles those early: breadth first, a large proof is half as long
/// again.
class Planner {
 public:
  using Value = std::optional<turns::Forced>;
  using Solver = std::function<Value(const Position&)>;

  Planner(const turns::Rules& rules, Solver solver, Strategy& strategy, Budget& budget);

  /// Adds all the lines that play from there needs.
  void cover(const Position& start);

 private:
  /// A move that leads where the game has not been.
  struct Candidate {
    std::uint64_t uses;
    /// Where its places begin in `candidate_places_`.
    std::size_t offset;
  };

  /// Gives a line to a position in which the side is to move, if it needs one.
  void answer(const Position& position);
  /// Takes a position in which the other side is to move.
  void hand_over(const Position& position, Value value);
  void add_candidate(std::span<const int> to);
  void count_step();

  const turns::Rules& rules_;
  Solver solver_;
  Strategy& strategy_;
  Budget& budget_;
  Positions handed_over_;
  BudgetVector<Value> values_;
  /// Those whose replies are yet to be answered.
  BudgetVector<Positions::Index> waiting_;
  /// For each place, how often the side's pieces are on it in the positions handed over.
  BudgetVector<std::uint64_t> uses_;
  BudgetVector<Candidate> candidates_;
  BudgetVector<int> candidate_places_;
  std::uint64_t steps_ = 0;
};

}  // namespace catmouse::proofs
