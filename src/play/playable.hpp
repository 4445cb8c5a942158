#pragma once

/// Games against the solvers, in words: what the player types goes in, and lines of text come out.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "catmouse/hunt.hpp"
#include "formats/boards/board.hpp"
#include "lab/boards.hpp"
#include "render/text_board.hpp"

namespace catmouse::play {

/// What holds for all the games of a session.
struct Terms {
  /// None when the player only watches.
  std::optional<Side> player;
  // These three are for the random boards.
  std::uint64_t seed = 0;
  std::optional<Size> size;
  Settings settings;
  /// Whether cells are typed as column,row.
  bool xy = false;
  Limits limits;
  render::Terminal terminal;
};

/// Each action returns the lines that tell of it.
class Playable {
 public:
  explicit Playable(Terms terms) : terms_(std::move(terms)) {}
  virtual ~Playable() = default;

  /// Sets up a game on the board. Throws InputError if it makes none.
  virtual std::string begin(formats::Board board, const formats::Overrides& overrides) = 0;
  /// Sets up the next random game.
  virtual std::string deal() = 0;
  /// The number, among the seed's boards, of the last that was dealt.
  std::uint64_t boards_dealt() const { return boards_dealt_; }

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

 protected:
  Terms terms_;
  std::uint64_t boards_dealt_ = 0;
};

std::unique_ptr<Playable> playable_duel(Terms terms);
/// The `pieces` give a random board's numbers, and the search is the one that plays and hints.
std::unique_ptr<Playable> playable_hunt(Terms terms, const lab::HuntRecipe& pieces,
                                        const hunt::Options& search);
std::unique_ptr<Playable> playable_pursuit(Terms terms);

}  // namespace catmouse::play
