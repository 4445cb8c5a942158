#pragma once

#include <deque>
#include <optional>

#include "core/dilator.hpp"
#include "duel/mouse_cells.hpp"
#include "duel/win_log.hpp"
#include "duel/worklist.hpp"

namespace catmouse::duel {

/// Retrograde analysis of the cat's forced wins: the equations of MouseSweep, solved from below.
///
/// After level k, won[m] is the set of cat cells from which the cat beats a mouse on m, to move,
/// within k cat moves. It starts as {m, food} and only grows. A cell joins it when it is in the
/// threats of all the mouse's moves, so every threat has to be kept, and rows change at most
/// levels. That makes this sweep many times dearer than the mouse's.
class CatSweep {
 public:
  /// The cells must include every one that the mouse can reach.
  CatSweep(const Arena& arena, const MouseCells& cells, Budget& budget);

  /// Runs the next level. False if it found nothing, and so no later one will.
  bool advance();

  /// The cat's moves to a win found so far, in a game that goes on, with the mouse to move.
  std::optional<int> moves_to_win(Cell mouse, Cell cat) const;
  /// Writes those moves for each cat cell that has a win, by Size::index_of; 0 where it has won.
  void write_moves(Cell mouse, std::span<int> moves) const;

 private:
  struct alignas(64) Worker {
    Worker(const JumpStrides& strides, Budget& budget)
        : dilator(strides, budget), scratch(1, strides.words(), budget) {}

    Dilator dilator;
    SetTable scratch;
  };

  void start_row(MouseRow row);
  void update_threat(MouseRow row, Worker& worker);
  void update_wins(MouseRow row, int thread);

  Size size_;
  int food_index_;
  const MouseCells& cells_;
  Budget& budget_;
  const BitKernels& kernels_ = kernels();
  JumpStrides strides_;
  SetTable won_;
  SetTable threats_;
  /// The words of each row's threat that the last level can have changed.
  BudgetVector<WordRange> fresh_;
  BudgetVector<WordRange> next_fresh_;
  WinLog log_;
  Worklist changed_;
  Worklist candidates_;
  std::deque<Worker> workers_;
  int level_ = 0;
};

}  // namespace catmouse::duel
