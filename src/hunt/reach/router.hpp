#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/budget_allocator.hpp"
#include "hunt/reach/sighting.hpp"

namespace catmouse::hunt::reach {

/// Finds a cat's leaps from one sighting to another, around the *holes* in its reach set: the
/// places where it would catch a mouse that the search has decided to leave free.
class Router {
 public:
  /// A cat's cell after each move.
  using Route = std::vector<Cell>;

  Router(const Knight& knight, std::span<const Sighting> holes, Effort& effort);

  /// The move of the last hole, or 0.
  int horizon() const { return holes_.empty() ? 0 : holes_.back().move; }

  /// The cells after `from`, up to and including `to`; none if every way is blocked.
  std::optional<Route> route(const Sighting& from, const Sighting& to);
  /// Any cells after `from`, up to that move; none if the cat cannot keep out of the holes.
  std::optional<Route> wander(const Sighting& from, int last_move);

  /// Whether route() would find a way.
  bool connects(const Sighting& from, const Sighting& to);
  /// Whether wander() would find a way to the horizon.
  bool can_wander(const Sighting& from) { return wander(from, horizon()).has_value(); }

 private:
  enum class Verdict : std::uint8_t { found, blocked, undecided };
  struct Errand;

  bool is_hole(const Sighting& place) const;
  Verdict walk(const Errand& errand, std::uint64_t patience, Route& route);
  template <typename Allowed>
  std::optional<Cell> best_leap(Cell from, Cell toward, Allowed allowed) const;

  const Knight& knight_;
  Effort& effort_;
  BudgetVector<Sighting> holes_;
};

}  // namespace catmouse::hunt::reach
