#pragma once

#include <optional>
#include <span>
#include <string>

#include "catmouse/grid.hpp"

namespace catmouse::cli {

/// One game as the terminal plays it. Each action returns the lines that tell of it.
class Table {
 public:
  virtual ~Table() = default;

  /// Sets up the first game: the one given, or else a random one.
  virtual std::string begin() = 0;
  /// Sets up the next random game.
  virtual std::string deal() = 0;

  /// The board, with the player's legal moves marked.
  virtual std::string picture() const = 0;
  virtual std::optional<Side> winner() const = 0;
  /// How the game was won.
  virtual std::string result() const = 0;
  /// Whether the player may look a finished game over, or the next one starts by itself.
  virtual bool lingers() const = 0;

  /// What to ask the player; none when the computer is to move.
  virtual std::optional<std::string> question() const = 0;
  virtual std::string move_computer() = 0;
  /// No cells means staying. Throws InputError, and changes nothing, for an illegal move.
  virtual std::string move_player(std::span<const Cell> cells) = 0;
  virtual std::string hint() = 0;
  /// False if the player has no move to take back.
  virtual bool undo() = 0;
};

}  // namespace catmouse::cli
