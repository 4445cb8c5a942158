#pragma once

/// What every device for bounding a number works on. docs/pursuit-solver.md has their proofs.
///
/// Each is a claim about the *classic game* on a connected board: both sides have the same two-way
/// moves and may pass, and the cats are not lazy. BoundsThatHold says which carry over to an arena.

#include <cstdint>
#include <span>
#include <vector>

#include "catmouse/pursuit.hpp"
#include "core/budget.hpp"
#include "pursuit/move_lists.hpp"

namespace catmouse::pursuit {

struct BoundsThatHold {
  /// The mouse has every move of the classic game, and the cats have no others.
  bool lower = false;
  /// The cats have every move of the classic game, and the mouse has no others.
  bool upper = false;
};

BoundsThatHold bounds_that_hold(const Arena& arena);

/// The classic game's moves among the places of one part. Each place's list has the place itself.
MoveLists classic_moves(const Arena& arena, std::span<const int> places, Budget& budget);

/// What a device may spend before it gives up, in steps of about one look at a move. It is never
/// time, so that the same board always gets the same proof.
class Effort {
 public:
  Effort(std::int64_t steps, Budget& budget) : steps_(steps), budget_(budget) {}

  /// Also checks the budget now and then, which may throw.
  void spend(std::uint64_t steps) {
    spent_ += static_cast<std::int64_t>(steps);
    if (spent_ >= next_check_) check();
  }
  std::int64_t left() const { return steps_ - spent_; }
  bool is_spent() const { return left() <= 0; }

 private:
  void check();

  std::int64_t steps_;
  std::int64_t spent_ = 0;
  std::int64_t next_check_ = 0;
  Budget& budget_;
};

/// The fewest moves from one place to each.
std::vector<int> distances_from(const MoveLists& moves, int source, Effort& effort);

}  // namespace catmouse::pursuit
