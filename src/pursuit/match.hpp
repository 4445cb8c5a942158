#pragma once

#include <optional>
#include <span>
#include <vector>

#include "catmouse/pursuit.hpp"
#include "pursuit/rules.hpp"

namespace catmouse::pursuit {

/// A pursuit in progress, in which moves can be taken back.
class Match {
 public:
  /// Throws InputError for a game that breaks the rules.
  explicit Match(Game game, PlaceNames names = {});

  const Arena& arena() const { return arena_; }
  const Position& position() const { return positions_.back(); }
  int turns_played() const { return static_cast<int>(positions_.size()) - 1; }

  /// Who has won, if the game has ended.
  std::optional<Side> winner() const { return ending(arena_, position()); }
  /// Whether the position has come up before, with the cats in any order.
  bool repeats() const;

  /// Puts all the pieces of the side to move on those places. Throws InputError, saying what is
  /// wrong with it, for an illegal move.
  void play(std::span<const int> to);
  /// Goes back to just before that side's last move. False if it has made none.
  bool undo(Side side);

 private:
  Arena arena_;
  PlaceNames names_;
  std::vector<Position> positions_;
};

}  // namespace catmouse::pursuit
