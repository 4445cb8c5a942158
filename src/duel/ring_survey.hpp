#pragma once

#include <map>
#include <optional>
#include <span>

#include "catmouse/duel.hpp"
#include "duel/bit_matrix.hpp"
#include "duel/rings.hpp"

namespace catmouse::duel {

/// A survey for a cat that jumps at least as far as the mouse, which needs no table.
///
/// Such a cat wins if it is nearer the food, and loses if it is further: see
/// RaceBounds::longest_win. So the equations of MouseSweep are needed only between the mouse's
/// cells and the cat's that are equally many jumps from the food.
class RingSurvey {
 public:
  /// Solves every start. Only a `logged` survey, which takes more memory, can write levels.
  /// The arena must outlive this.
  RingSurvey(const Arena& arena, Side to_move, bool logged, Budget& budget);

  /// All but the number of starts.
  const Survey& totals() const { return totals_; }

  /// Writes the moves that a mouse on that cell takes to win, for each cat cell that it beats.
  void write_levels(Cell mouse, std::span<int> levels) const;

 private:
  Rings& cats() { return faster_cats_ ? *faster_cats_ : mice_; }
  const Rings& cats() const { return faster_cats_ ? *faster_cats_ : mice_; }
  BitMatrix move_mouse(int level, const BitMatrix& threats);
  BitMatrix move_cat(int level, const BitMatrix& held);
  bool count_wins(int level, const BitMatrix& unbeaten);
  bool beats(Cell mouse, Cell cat) const;

  const Arena& arena_;
  Side to_move_;
  Budget& budget_;
  const BitKernels& kernels_ = kernels();
  int floor_count_;
  Rings mice_;
  std::optional<Rings> faster_cats_;
  /// By the mouse's ring, the cats that are level with it and that it does not beat. Unless the
  /// survey is logged, there is only the ring of the longest win.
  std::map<int, BitMatrix> unbeaten_;
  Survey totals_;
};

}  // namespace catmouse::duel
