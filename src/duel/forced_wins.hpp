#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "catmouse/duel.hpp"

namespace catmouse::duel {

/// Reads values and best play off a solved table of one side's forced wins.
class ForcedWins {
 public:
  /// The winner's moves to the end of a game that goes on, with the mouse to move; none if it has
  /// no forced win there. Off the best line, a table that was cut short may say too much, or none.
  using Lookup = std::function<std::optional<int>(Cell mouse, Cell cat)>;

  ForcedWins(const Arena& arena, Side winner, Lookup lookup)
      : arena_(arena), winner_(winner), lookup_(std::move(lookup)) {}

  /// The length of the winner's forced win from any position, if it has one.
  std::optional<int> turns(const Position& position) const;

  /// The preferred one of the best moves in a position that the winner wins in so many turns.
  Cell best_move(const Position& position, int turns_left) const;

  /// Best play from a position that the winner wins.
  std::vector<Move> line(Position position) const;

 private:
  std::optional<int> turns_with_cat_to_move(const Position& position) const;

  const Arena& arena_;
  Side winner_;
  Lookup lookup_;
};

/// The legal moves by their straight distance: the mouse's from the food, and the cat's from the
/// mouse.
std::vector<Cell> moves_by_nearness(const Arena& arena, const Position& position);

/// The legal moves in the order that breaks ties between equally good ones, so that lines look
/// purposeful. A cat presses the mouse: the fewest jumps from it first, and a move before a pass.
std::vector<Cell> moves_by_preference(const Arena& arena, const Position& position);

}  // namespace catmouse::duel
