#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "catmouse/grid.hpp"

namespace catmouse::cli {

/// One game as the terminal plays it. Each action returns the lines that tell of it.
class Playable {
 public:
  virtual ~Playable() = default;

  /// Sets up the first game: the one given, or else a random one.
  virtual std::string begin() = 0;
  /// Sets up the next random game.
  virtual std::string deal() = 0;

  /// The board, with the player's legal moves marked.
  virtual std::string picture() const = 0;
  virtual std::optional<Side> winner() const = 0;
  /// Only a game that can end with no winner overrides it.
  virtual bool is_over() const { return winner().has_value(); }
  /// How the game ended.
  virtual std::string result() const = 0;
  /// Whether the player may look a finished game over, or the next one starts by itself.
  virtual bool lingers() const = 0;

  /// The sentence that tells the player how to move.
  virtual std::string how_to_move() const {
    return "Type the cell to move to, such as 2,3 (* marks the legal ones), or 'stay'.";
  }
  /// Whether a word is a move, even if it could be short for a request such as "hint".
  virtual bool names_a_place(std::string_view /*word*/) const { return false; }
  /// What to ask the player; none when the computer is to move.
  virtual std::optional<std::string> question() const = 0;
  virtual std::string move_computer() = 0;
  /// Nothing typed means staying. Throws InputError, and changes nothing, for a bad move.
  virtual std::string move_player(std::string_view typed) = 0;
  virtual std::string hint() = 0;
  /// False if the player has no move to take back.
  virtual bool undo() = 0;
};

}  // namespace catmouse::cli
