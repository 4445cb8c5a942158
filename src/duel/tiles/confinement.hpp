#pragma once

#include <array>
#include <span>
#include <vector>

#include "duel/race.hpp"
#include "duel/tiles/bound.hpp"

namespace catmouse::duel {

/// Guesses which cells each side needs. A guess affects only the speed of a Contest.
class Confinement {
 public:
  /// Both must outlive this.
  Confinement(const Game& game, const Race& race);

  /// They cover the side's start, and after enough widening every cell that it can reach.
  std::vector<Patch> patches(Side side) const;

  void widen(Side side) { ++of(side).widenings; }
  int widenings(Side side) const { return of(side).widenings; }

  /// Gives each side the cells that it took in a line, and more where the two were close.
  void add_line(std::span<const Move> line);
  /// Gives the cat the places where it can meet a mouse that is on these cells after each move.
  void add_ambushes(std::span<const Cell> route);

 private:
  struct Guess {
    std::vector<Patch> patches;
    int widenings = 0;
  };

  Guess& of(Side side) { return guesses_.at(static_cast<std::size_t>(side)); }
  const Guess& of(Side side) const { return guesses_.at(static_cast<std::size_t>(side)); }
  void add(Side side, std::span<const Cell> centres, int radius);

  const Game& game_;
  const Distances& from_cat_;
  std::array<Guess, 2> guesses_;
};

}  // namespace catmouse::duel
