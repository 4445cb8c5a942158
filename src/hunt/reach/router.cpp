#include "hunt/reach/router.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

#include "core/budget_map.hpp"
#include "hunt/rules.hpp"

namespace catmouse::hunt::reach {

/// `to` may be the earlier waypoint, and the moves are then found in reverse.
struct Router::Journey {
  Waypoint from;
  Waypoint to;
  /// If false, the walk only stays near the cell of `to`, and may end anywhere.
  bool must_arrive = true;

  bool backward() const { return to.move < from.move; }
};

Router::Router(const Mobility& mobility, std::span<const Waypoint> holes, Effort& effort)
    : mobility_(mobility), effort_(effort), holes_(holes.begin(), holes.end(), effort.budget()) {
  std::ranges::sort(holes_);
  effort_.spend(4 * holes_.size());
}

bool Router::is_hole(const Waypoint& place) const {
  return std::ranges::binary_search(holes_, place);
}

bool Router::connects(const Waypoint& from, const Waypoint& to) {
  if (!reaches(mobility_, from, to)) return false;
  const auto next_hole = std::ranges::upper_bound(holes_, from.move, {}, &Waypoint::move);
  return next_hole == holes_.end() || next_hole->move > to.move || route(from, to);
}

std::optional<Router::Route> Router::route(const Waypoint& from, const Waypoint& to) {
  if (!reaches(mobility_, from, to) || is_hole(to)) return std::nullopt;
  // A walk sees a blockage near its own start at once, but one near its end only after trying every
  // way there. So the two ends take turns, with ever more patience.
  Route route;
  for (std::uint64_t patience = 2 * (to.move - from.move) + 16;; patience *= 2) {
    Verdict verdict = walk({from, to}, patience, route);
    if (verdict == Verdict::undecided) {
      verdict = walk({to, from}, patience, route);
      std::ranges::reverse(route);
    }
    if (verdict == Verdict::blocked) return std::nullopt;
    if (verdict == Verdict::found) return Route(route.begin() + 1, route.end());
  }
}

std::optional<Router::Route> Router::wander(const Waypoint& from, int last_move) {
  const Journey journey{from, {std::max(from.move, last_move), from.cell}, false};
  Route route;
  if (walk(journey, std::numeric_limits<std::uint64_t>::max(), route) == Verdict::blocked) {
    return std::nullopt;
  }
  return Route(route.begin() + 1, route.end());
}

template <typename Allowed>
std::optional<Cell> Router::best_move(const Journey& journey, Cell from, Allowed allowed) const {
  constexpr int none = std::numeric_limits<int>::max();
  Cell best;
  int least = none;
  std::uint64_t considered = 0;
  const auto consider = [&](Cell cell) {
    ++considered;
    const int distance = squared_distance(cell, journey.to.cell);
    if (distance >= least || !allowed(cell)) return;
    best = cell;
    least = distance;
  };
  if (journey.backward()) {
    mobility_.for_each_origin(from, consider);
  } else {
    mobility_.for_each_destination(from, consider);
  }
  effort_.spend(4 * considered);
  return least == none ? std::nullopt : std::optional(best);
}

/// Depth first, for at most `patience` steps forward or back. The route includes both ends.
Router::Verdict Router::walk(const Journey& journey, std::uint64_t patience, Route& route) {
  using Place = std::array<int, 3>;
  BudgetMap<Place, bool> dead_ends(effort_.budget());
  const int length = std::abs(journey.to.move - journey.from.move);
  const int direction = journey.backward() ? -1 : 1;

  route.reserve(length + 1);
  route.assign(1, journey.from.cell);
  for (; patience > 0; --patience) {
    const int moves = static_cast<int>(route.size());
    if (moves > length) return Verdict::found;
    const auto allowed = [&](Cell cell) {
      const Waypoint place{journey.from.move + direction * moves, cell};
      const auto& [earlier, later] = std::minmax(place, journey.to);
      return (!journey.must_arrive || reaches(mobility_, earlier, later)) && !is_hole(place) &&
             dead_ends.find({moves, cell.row, cell.col}) == nullptr;
    };
    // The nearest move is nearly always allowed, and then no other need be checked.
    std::optional<Cell> next = best_move(journey, route.back(), [](Cell) { return true; });
    if (next && !allowed(*next)) next = best_move(journey, route.back(), allowed);
    if (next) {
      route.push_back(*next);
      continue;
    }
    effort_.expand_node();
    dead_ends.find_or_add({moves - 1, route.back().row, route.back().col});
    route.pop_back();
    if (route.empty()) return Verdict::blocked;
  }
  return Verdict::undecided;
}

}  // namespace catmouse::hunt::reach
