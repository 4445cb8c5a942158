#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/budget_allocator.hpp"
#include "hunt/reach/effort.hpp"
#include "hunt/reach/waypoint.hpp"

namespace catmouse::hunt::reach {

/// Finds a cat's moves from one waypoint to another, around the *holes* in its reach set: the
/// places where it would catch a mouse that the search has decided to leave free.
class Router {
 public:
  /// A cat's cell after each move.
  using Route = std::vector<Cell>;

  Router(const Mobility& mobility, std::span<const Waypoint> holes, Effort& effort);

  /// The move of the last hole, or 0.
  int horizon() const { return holes_.empty() ? 0 : holes_.back().move; }

  /// The cells after `from`, up to and including `to`; none if every way is blocked.
  std::optional<Route> route(const Waypoint& from, const Waypoint& to);
  /// Any cells after `from`, up to that move; none if the cat cannot keep out of the holes.
  std::optional<Route> wander(const Waypoint& from, int last_move);

  /// Whether route() would find a way.
  bool connects(const Waypoint& from, const Waypoint& to);
  /// Whether wander() would find a way to the horizon.
  bool can_wander(const Waypoint& from) { return wander(from, horizon()).has_value(); }

 private:
  enum class Verdict : std::uint8_t { found, blocked, undecided };
  struct Journey;

  bool is_hole(const Waypoint& place) const;
  Verdict walk(const Journey& journey, std::uint64_t patience, Route& route);
  template <typename Allowed>
  std::optional<Cell> best_move(const Journey& journey, Cell from, Allowed allowed) const;

  const Mobility& mobility_;
  Effort& effort_;
  BudgetVector<Waypoint> holes_;
};

}  // namespace catmouse::hunt::reach
