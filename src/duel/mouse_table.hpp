#pragma once

#include <optional>
#include <span>

#include "duel/forced_wins.hpp"
#include "duel/mouse_sweep.hpp"

namespace catmouse::duel {

/// A finished MouseSweep that remembers its levels, so that values and lines can be read from it.
class MouseTable {
 public:
  /// `indices` are the mouse cells to solve, the food among them. The arena must outlive this.
  MouseTable(const Arena& arena, std::span<const int> indices, Budget& budget);

  const ForcedWins& wins() const { return wins_; }

 private:
  std::optional<int> moves_to_win(Cell mouse, Cell cat) const;

  Size size_;
  MouseCells cells_;
  MouseSweep sweep_;
  WinLog log_;
  ForcedWins wins_;
};

}  // namespace catmouse::duel
