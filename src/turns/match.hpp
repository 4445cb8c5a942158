#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "turns/rules.hpp"

namespace catmouse::turns {

/// A game in progress, in which any turn limit runs down and moves can be taken back.
class Match {
 public:
  explicit Match(std::shared_ptr<const Rules> rules);

  const Setup& setup() const { return rules_->setup(); }
  /// After the last whole turn.
  const Position& position() const { return positions_.back(); }
  /// Where the first pieces have gone in a turn that is not yet whole.
  std::span<const int> begun() const { return begun_; }
  /// Where the next piece to move stands.
  int mover() const { return pieces_of(position(), position().to_move)[begun_.size()]; }
  int turns_played() const { return static_cast<int>(positions_.size()) - 1; }
  /// None with no limit.
  std::optional<int> turns_left() const;

  /// Who has won on the board, whatever the turn limit.
  std::optional<Side> ending() const { return rules_->ending(position()); }
  /// Who has won, by an ending or by the turn limit.
  std::optional<Side> winner() const;
  /// Who will win with best play, given what can be forced from here; none for a standoff.
  std::optional<Side> winner_given(std::optional<Forced> forced) const;
  /// Whether the game lasts long enough for that win.
  bool has_time_for(Forced forced) const;
  /// Whether the position has come up before, with the cats in any order.
  bool repeats() const;

  /// Where the next piece may go, in rising order: nowhere, once the game is over.
  std::vector<int> next_places() const;
  /// Moves the next piece, and says whether that finished the turn. Throws InputError, saying what
  /// is wrong, and changes nothing if the move is illegal.
  bool move_piece(int to);
  /// Plays a whole turn, in place of any that was begun. Throws InputError if it is illegal.
  void play(std::span<const int> to);
  /// Takes back the turn that was begun, or else goes to just before that side's last. False if
  /// there is neither.
  bool undo(Side side);

 private:
  std::shared_ptr<const Rules> rules_;
  std::vector<Position> positions_;
  std::vector<int> begun_;
};

/// The rest of a match of that game as a game of its own, with the turns that are left.
duel::Game remainder(duel::Game game, const Match& match);

}  // namespace catmouse::turns
