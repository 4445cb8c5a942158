#pragma once

/// What the two sides' distances prove without solving the game.

#include <optional>
#include <vector>

#include "catmouse/duel.hpp"
#include "duel/distances.hpp"
#include "duel/tempo.hpp"

namespace catmouse::duel {

/// Each side's jumps to the food, or Distances::unreached, and what follows from them.
struct RaceBounds {
  int mouse_jumps = 0;
  int cat_jumps = 0;
  Side to_move = Side::mouse;

  /// How many moves the mouse can make before a cat that just runs has landed.
  int deadline() const { return cat_jumps - cat_lead(to_move); }

  /// Why the mouse loses, if the distances decide that.
  std::optional<Reason> loss() const {
    if (mouse_jumps == Distances::unreached) return Reason::cut_off;
    if (deadline() < mouse_jumps) return Reason::outrun;
    return std::nullopt;
  }

  /// The most moves that a forced win for the mouse can take.
  ///
  /// Against a cat that jumps as far, the mouse never has a detour: level with the cat it cannot
  /// afford one, and ahead of it every shortest path is safe. A faster mouse has no bound, not
  /// even the deadline, because the cat can draw the game out by guarding instead of running.
  int longest_win(const Arena& arena) const {
    return arena.cat_jump >= arena.mouse_jump ? mouse_jumps : Distances::unreached;
  }
};

/// The race to the food in one game.
class Race {
 public:
  Race(const Game& game, Budget& budget);

  RaceBounds bounds() const { return bounds_; }

  /// A line along a shortest path that the cat can reach no cell of in time, if there is one.
  /// It is best play: the mouse cannot be faster, and nothing that the cat does delays it.
  /// The game must not have ended, nor the bounds show a loss.
  std::optional<std::vector<Move>> safe_line() const;

  /// Each side's run for the food, from its start. A cat that has none stays there.
  std::vector<Cell> mouse_path() const { return mouse_to_food_.path_from(game_.start.mouse); }
  std::vector<Cell> cat_path() const;

  /// Each search has gone as far as the race needed.
  Distances& mouse_to_food() { return mouse_to_food_; }
  const Distances& from_cat() const { return from_cat_; }

 private:
  std::optional<std::vector<Cell>> safe_path() const;

  const Game& game_;
  Budget& budget_;
  Distances mouse_to_food_;
  /// Complete for every cell that the cat can reach before the food.
  Distances from_cat_;
  RaceBounds bounds_;
};

}  // namespace catmouse::duel
