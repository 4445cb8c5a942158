#pragma once

#include <optional>
#include <vector>

#include "catmouse/duel.hpp"

namespace catmouse::duel {

/// A duel in progress, in which the turn limit runs down and moves can be taken back.
class Match {
 public:
  /// Throws InputError for a game that breaks the rules.
  explicit Match(Game game);

  const Arena& arena() const { return arena_; }
  const Position& position() const { return positions_.back(); }
  int turns_played() const { return static_cast<int>(positions_.size()) - 1; }

  /// Who has won, by an ending or by the turn limit.
  std::optional<Side> winner() const;
  /// Whether the position has come up before.
  bool repeats() const;

  /// The rest of an unfinished match as a game of its own, with the turns that are left.
  Game remainder() const;

  /// Throws InputError, saying what is wrong with it, for an illegal move.
  void play(Cell to);
  /// Goes back to just before that side's last move. False if it has made none.
  bool undo(Side side);

 private:
  void require_legal(Cell to) const;

  Arena arena_;
  std::vector<Position> positions_;
};

}  // namespace catmouse::duel
