#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "catmouse/duel.hpp"
#include "duel/forced_wins.hpp"
#include "duel/race.hpp"
#include "duel/tiles/bound.hpp"
#include "duel/tiles/confinement.hpp"

namespace catmouse::duel {

/// Solves a start that the race leaves open, by closing in on the length of the mouse's win from
/// both sides. docs/duel-solver.md has the proof. Each question does only the work that it needs.
class Contest {
 public:
  /// The game must not have ended, nor the race show a loss. Tests choose a smaller `tile_side`.
  Contest(const Game& game, Race& race, Budget& budget, int tile_side = max_tile_side);
  Contest(const Contest&) = delete;
  Contest& operator=(const Contest&) = delete;

  /// Whether the mouse has a forced win of at most that many moves; with `never`, of any length.
  bool wins_within(int moves);

  /// As wins_within(never), but quicker when no line will be asked for.
  bool wins_at_last();

  /// Best play, once wins_within() has been true.
  std::vector<Move> best_line();

 private:
  /// Chooses a move, given how many the mouse has made.
  using Player = std::function<Cell(const Position&, int moves_made)>;

  void tighten(int horizon);
  void confine_mouse(int horizon);
  void confine_cat(int horizon);
  std::shared_ptr<const Bound> confine(Side side, int horizon);
  using Order = std::vector<Cell> (*)(const Arena&, const Position&);
  Player best_in(const Bound* bound, Order order = moves_by_nearness) const;
  std::vector<Move> play_out(const Player& mouse, const Player& cat, int mouse_moves) const;

  const Game& game_;
  RaceBounds race_;
  Distances from_start_;
  BoundContext context_;
  Confinement confinement_;
  /// The length of the mouse's win is from `least_` to `most_` moves. Either may be `never`.
  int least_;
  int most_ = never;
  /// The games that prove them. There is none for `least_` while it is the shortest path.
  std::shared_ptr<const Bound> lower_;
  std::shared_ptr<const Bound> upper_;
  /// The mouse's most hopeful way to the food: its start, and its cell after each move.
  std::vector<Cell> route_;
  /// The work spent with the mouse confined, less that with the cat confined.
  std::int64_t balance_ = 0;
  /// The cat's next confinement, where that is not the patches.
  std::optional<Schedule> schedule_;
};

}  // namespace catmouse::duel
