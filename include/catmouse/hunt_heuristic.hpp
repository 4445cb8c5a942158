#pragma once

/// A heuristic of your own for the hunt: running A* with it, and finding where it is wrong.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "catmouse/hunt_state.hpp"

namespace catmouse::hunt {

/// Estimates the moves that the cats still need, from a state in which the game is not over.
///
/// It is called on the calling thread, and its exceptions pass through unchanged. The state lasts
/// only as long as the call. Infinity is allowed, but not NaN. Differences below a billionth of a
/// move are taken for rounding errors.
using OwnHeuristic = std::function<double(const State&)>;

/// A* with the heuristic, whose estimates are rounded up to whole moves. A plan is never called
/// optimal. No state is dropped, whatever its estimate, so a loss is still proved. `tree` turns
/// duplicate detection off. It throws, and reports limits, as solve() does.
Solution solve_with(const OwnHeuristic& heuristic, const State& start, const Limits& limits = {},
                    bool tree = false);

/// A state from which the cats can win in fewer moves than the heuristic says.
struct Overestimate {
  State state;
  double estimate = 0;
  /// The fewest moves of any winning plan from there.
  int true_moves = 0;
};

/// A state whose estimate falls by more than 1 in a single move.
struct Inconsistency {
  State state;
  double estimate = 0;
  /// The successor with the least estimate, which is 0 if the cats have won there.
  State next;
  double next_estimate = 0;
};

/// A game on which the textbook's A*, whose queue is ordered by moves and estimate alone, loses
/// more cheese than it need. With several mice that befalls even an admissible heuristic, as the
/// shortest plan may not be the best. solve_with() ranks the cheese first, and so never loses any.
struct CheeseLoss {
  /// The game's start.
  State state;
  /// What that A* finds.
  Plan plan;
  int cheese_eaten = 0;
  /// The least of any winning plan.
  int least_eaten = 0;
};

/// The lists have the smallest cases first: by the board's cells, then the pieces left on it, and
/// then the true moves.
struct Audit {
  /// How many states the heuristic was asked about.
  std::uint64_t states = 0;
  /// These count every case, whether or not it is listed.
  std::uint64_t overestimate_count = 0;
  std::uint64_t inconsistency_count = 0;
  std::vector<Overestimate> overestimates;
  std::vector<Inconsistency> inconsistencies;
  std::uint64_t cheese_loss_count = 0;
  std::vector<CheeseLoss> cheese_losses{};
};

/// Checks the heuristic, with one call each, on every state that the games can reach before they
/// end. Each list has at most `most_listed` cases.
///
/// Throws InputError for a game that breaks the rules, GaveUp at a limit, and Cancelled when asked
/// to stop. The limits cover all the games together, and a state counts as a node.
Audit audit(const OwnHeuristic& heuristic, std::span<const Game> games, const Limits& limits = {},
            std::size_t most_listed = 100);

}  // namespace catmouse::hunt
