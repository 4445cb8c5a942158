#pragma once

#include <span>

#include "catmouse/duel.hpp"
#include "duel/mouse_sweep.hpp"

namespace catmouse::duel {

/// A survey on the plain table, which is the fastest kind. TileSurvey takes less memory.
class PlainSurvey {
 public:
  /// Solves every start. Only a `logged` survey, which takes more memory, can write levels.
  PlainSurvey(const Arena& arena, Side to_move, bool logged, Budget& budget);

  /// All but the number of starts.
  Survey totals() const;

  /// Writes the moves that a mouse on that cell takes to win, for each cat cell that it beats.
  void write_levels(Cell mouse, std::span<int> levels);

 private:
  /// Wins are counted row by row, so that threads share nothing.
  struct Tally {
    std::uint32_t wins = 0;
    std::uint32_t past_limit = 0;
    /// The longest win within the limit, and the first cat cell that it is against.
    int last_level = 0;
    int last_cat_index = 0;
  };

  void count(const Wins& wins);

  Size size_;
  Side to_move_;
  int allowed_;
  const BitKernels& kernels_ = kernels();
  MouseCells cells_;
  MouseSweep sweep_;
  BudgetVector<Tally> tallies_;
  WinLog log_;
};

}  // namespace catmouse::duel
