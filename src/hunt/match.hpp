#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hunt/rules.hpp"

namespace catmouse::hunt {

/// What happened in one move.
struct Move {
  /// From 1.
  int number = 0;
  /// Where each cat went.
  std::vector<Cell> cats;
  std::vector<MouseMove> mice;
};

/// Who caught whom in a move, in the order of the cats.
std::vector<Capture> captures_of(const Move& move);

/// A hunt in progress, played a move or a cat at a time. Moves can be taken back.
class Match {
 public:
  /// Both throw InputError for a game that breaks the rules.
  explicit Match(const Game& game);
  explicit Match(State start);

  /// The state after the last whole move.
  const State& state() const { return state_; }
  std::optional<Side> winner() const { return ending(state_.world); }
  /// The cheese eaten and the whole moves made since the start.
  Cost cost() const;
  /// Its number is 0 before the first move.
  const Move& last_move() const { return last_move_; }

  /// Where the first cats have gone in a move that is not yet whole. The next cat's index is its
  /// size.
  std::span<const Cell> moved_cats() const { return moved_cats_; }
  /// Where the next cat may go: nowhere, once the game is over.
  std::vector<Cell> legal_moves() const;

  /// Plays a whole move, in place of any that was begun.
  /// Throws InputError, saying what is wrong, and changes nothing if it is illegal.
  const Move& play(std::span<const Cell> cats);
  /// Moves the next cat. After the last cat the mice move too, and it returns true. Throws as
  /// play() does.
  bool move_cat(Cell to);
  /// Plays each move of a plan, and shows it to `watch`. Throws as play() does at the first illegal
  /// one, with the earlier ones made.
  void replay(std::span<const std::vector<Cell>> plan,
              const std::function<void(const Move&)>& watch = {});
  /// Takes back the move that was begun, or else the last whole one. False if there is neither.
  bool undo();

 private:
  void require_unfinished() const;

  State start_;
  State state_;
  /// Each move's cats in turn. A long game's states would not fit in memory, so undo() plays these
  /// again.
  std::vector<Cell> played_;
  Move last_move_;
  std::vector<Cell> moved_cats_;
};

/// How a match that is over ended: "the mouse was caught on move 4".
std::string describe_ending(const Match& match);

}  // namespace catmouse::hunt
