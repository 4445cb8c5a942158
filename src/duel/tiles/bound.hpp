#pragma once

#include <limits>
#include <span>
#include <vector>

#include "catmouse/duel.hpp"
#include "duel/distances.hpp"
#include "duel/race.hpp"
#include "duel/tiles/balls.hpp"
#include "duel/tiles/tile_log.hpp"

namespace catmouse::duel {

/// The mouse's moves to a win that it does not have.
inline constexpr int never = std::numeric_limits<int>::max();

/// Every cell within `radius` cat moves of the centre.
struct Patch {
  Cell centre;
  int radius = 0;
};

/// The cat's run for the food, on which it may fall at most `slack` moves behind the mouse's clock.
struct Schedule {
  int slack = 0;
};

/// What the bounds on one start share.
struct BoundContext {
  const Game& game;
  RaceBounds race;
  /// The mouse's jumps, extended as they are needed.
  Distances& from_start;
  Distances& to_food;
  Budget& budget;
  int tile_side;
  /// The mouse is not confined at all if that takes at most this many times the cells.
  int worth_of_exactness = 1;
};

/// A game in which one side is confined, solved for the start.
///
/// Confining a side can only hurt it, so the length of the mouse's win there bounds the true one.
class Bound {
 public:
  /// Looks for wins of at most `horizon` moves, which may be `never` only if the cat is confined.
  /// The patches must cover that side's start.
  Bound(const BoundContext& context, Side confined, std::span<const Patch> patches, int horizon);
  /// Confines the cat, which must have a way to the food.
  Bound(const BoundContext& context, Schedule schedule, int horizon);

  /// Whether the patches were so large that the side was not confined after all.
  bool is_exact() const { return exact_; }
  /// The start's moves to a win, or `never` if none was found.
  int moves() const { return moves_; }
  /// The fewest moves that a win in this game can take.
  int least_moves() const { return moves_ == never && cut_short_ ? horizon_ + 1 : moves_; }
  /// What it cost, on the clock of TileStore::work().
  std::uint64_t work() const { return store_.work() + log_.size(); }

  /// The first of the `moves` that is best in this game, from a position that can come up in it.
  Cell best_move(const Position& position, std::span<const Cell> moves) const;

 private:
  Bound(const BoundContext& context, int horizon);

  void solve(TileSweep::Scope scope);
  TileSet cover(std::span<const Patch> patches);
  TileSweep::Scope confine_mouse(TileSet cells);
  TileSweep::Scope confine_cat(TileSet cells);
  TileSweep::Scope confine_cat(Schedule schedule);
  int moves_with_mouse_to_move(Cell mouse, Cell cat) const;
  int moves_to_win(const Position& position) const;

  BoundContext context_;
  const Arena& arena_;
  int horizon_;
  TileStore store_;
  TileLog log_;
  /// Where the cat may land.
  TileSet cat_cells_;
  Balls near_cat_;
  Balls near_food_;
  bool exact_ = false;
  /// Whether the horizon left anything out.
  bool cut_short_ = false;
  int moves_ = never;
};

}  // namespace catmouse::duel
