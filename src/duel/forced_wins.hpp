#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "catmouse/duel.hpp"
#include "duel/rules.hpp"

namespace catmouse::duel {

/// Reads values and best play off a solved table of one side's forced wins.
class ForcedWins {
 public:
  /// The winner's moves to the end of a game that goes on, with the mouse to move; none if it has
  /// no forced win there. Off the best line, a table that was cut short may say too much, or none.
  using Lookup = std::function<std::optional<int>(Cell mouse, Cell cat)>;

  /// The same in turns, or `never`, from a table that can also tell with the cat to move.
  using TurnsLookup = std::function<int(const Position&)>;
  static constexpr int never = std::numeric_limits<int>::max();

  ForcedWins(const Arena& arena, Side winner, Lookup lookup);
  ForcedWins(const Arena& arena, Side winner, TurnsLookup lookup)
      : arena_(arena), winner_(winner), lookup_(std::move(lookup)) {}

  /// The length of the winner's forced win from any position, if it has one.
  std::optional<int> turns(const Position& position) const {
    const auto ended = ending(arena_, position);
    const int length = !ended ? lookup_(position) : ended == winner_ ? 0 : never;
    return length == never ? std::nullopt : std::optional(length);
  }

  /// The preferred one of the best moves in a position that the winner wins in so many turns.
  Cell best_move(const Position& position, int turns_left) const;

  /// Best play from a position that the winner wins.
  std::vector<Move> line(Position position) const;

 private:
  const Arena& arena_;
  Side winner_;
  TurnsLookup lookup_;
};

/// The legal moves by their straight distance: the mouse's from the food, and the cat's from the
/// mouse.
std::vector<Cell> moves_by_nearness(const Arena& arena, const Position& position);

/// The legal moves in the order that breaks ties between equally good ones, so that lines look
/// purposeful. A cat presses the mouse: the fewest jumps from it first, and a move before a pass.
std::vector<Cell> moves_by_preference(const Arena& arena, const Position& position);

}  // namespace catmouse::duel
