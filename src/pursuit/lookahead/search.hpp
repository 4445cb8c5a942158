#pragma once

/// Values by a depth-first search forward from a position, whose cost follows the game's length and
/// not the board's size.

#include <cstdint>
#include <optional>
#include <vector>

#include "catmouse/pursuit.hpp"
#include "core/budget_allocator.hpp"
#include "core/budget_map.hpp"
#include "pursuit/lookahead/distances.hpp"
#include "pursuit/lookahead/effort.hpp"
#include "pursuit/lookahead/state.hpp"
#include "pursuit/lookahead/walk.hpp"

namespace catmouse::pursuit::lookahead {

/// It may be asked about any valid positions, and keeps what it learns. Every answer is exact, and
/// in place of any other it throws OutOfWork. The arena, the effort and the budget that its memory
/// is charged to must outlive it.
class Search {
 public:
  Search(const Arena& arena, Effort& effort, Budget& budget);

  /// None for a standoff.
  std::optional<Side> winner(const Position& position);
  std::optional<Forced> forced(const Position& position);
  /// In a game that has not ended, and has that value.
  std::vector<int> best_move(const Position& position, std::optional<Forced> value);
  Solution solve(Position position);

 private:
  struct Known {
    Bounds bounds;
    /// For ordering moves: the mouse's room, and how far the cats are from it.
    int room = 0;
    int spread = 0;
  };

  struct Child {
    Step step;
    /// The lowest is tried first.
    std::array<int, 4> rank{};
  };

  /// Whether a side can win from a state in so many turns.
  struct Goal {
    Side side = Side::mouse;
    State state;
    int turns = 0;
  };

  /// A goal whose children are being tried.
  struct Frame {
    Goal goal;
    /// Where they start in `children_`. They reach to its end.
    std::size_t first = 0;
    std::size_t next = 0;
    /// The goal's bound, if no child settles it alone.
    int bound = 0;
  };

  Known know(const State& state);
  Known estimate(const State& state);
  std::optional<Bounds> ended(const State& state);
  /// Tests the lower of the two sides' least turns until `enough` holds, or both are `never`.
  template <typename Enough>
  Bounds deepen(const State& state, Enough enough);

  bool wins(const Goal& goal);
  std::optional<bool> known_result(const Goal& goal);
  Goal after(const Goal& goal, Step step) const;
  std::vector<Step> steps_from(const State& state);
  /// Appends the children in the order to try them, or else just one that is known to suit the
  /// side to move.
  void add_children(const Goal& goal);
  void open(const Goal& goal);
  void advance();
  void close(bool won, int bound);

  Step best_step(const State& state, std::optional<Forced> value);
  /// A best move of the cats, if the race shows one.
  std::optional<std::vector<int>> racing_move(const Position& position, Forced value);
  /// A best route for the mouse, if a walk shows one.
  std::optional<Route> walking_route(const Position& position, Forced value);

  const Arena& arena_;
  Effort& effort_;
  Surveyor surveyor_;
  Walker walker_;
  BudgetMap<State, Known> known_;
  BudgetVector<Frame> frames_;
  BudgetVector<Child> children_;
};

}  // namespace catmouse::pursuit::lookahead
