#include "hunt/reach/router.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

#include "core/budget_map.hpp"
#include "hunt/rules.hpp"

namespace catmouse::hunt::reach {

/// A walk from one sighting to another, which may be earlier: a leap can be retraced.
struct Router::Errand {
  Sighting from;
  Sighting to;
  /// If false, the walk only stays near the cell of `to`, and may end anywhere.
  bool must_arrive = true;
};

Router::Router(const Knight& knight, std::span<const Sighting> holes, Effort& effort)
    : knight_(knight), effort_(effort), holes_(holes.begin(), holes.end(), effort.budget()) {
  std::ranges::sort(holes_);
  effort_.spend(4 * holes_.size());
}

bool Router::is_hole(const Sighting& place) const {
  return std::ranges::binary_search(holes_, place);
}

bool Router::connects(const Sighting& from, const Sighting& to) {
  if (!reaches(knight_, from, to)) return false;
  const auto next_hole = std::ranges::upper_bound(holes_, from.move, {}, &Sighting::move);
  return next_hole == holes_.end() || next_hole->move > to.move || route(from, to);
}

std::optional<Router::Route> Router::route(const Sighting& from, const Sighting& to) {
  if (!reaches(knight_, from, to) || is_hole(to)) return std::nullopt;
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

std::optional<Router::Route> Router::wander(const Sighting& from, int last_move) {
  const Errand errand{from, {std::max(from.move, last_move), from.cell}, false};
  Route route;
  if (walk(errand, std::numeric_limits<std::uint64_t>::max(), route) == Verdict::blocked) {
    return std::nullopt;
  }
  return Route(route.begin() + 1, route.end());
}

template <typename Allowed>
std::optional<Cell> Router::best_leap(Cell from, Cell toward, Allowed allowed) const {
  if (knight_.narrow() && knight_.is_stuck(from)) {
    return allowed(from) ? std::optional(from) : std::nullopt;
  }
  std::optional<Cell> best;
  for (const Offset leap : knight_leaps) {
    const Cell cell = from + leap;
    if (best && squared_distance(cell, toward) >= squared_distance(*best, toward)) continue;
    if (knight_.size().contains(cell) && allowed(cell)) best = cell;
  }
  return best;
}

/// Depth first, for at most `patience` steps forward or back. The route includes both ends.
Router::Verdict Router::walk(const Errand& errand, std::uint64_t patience, Route& route) {
  using Place = std::array<int, 3>;
  BudgetMap<Place, bool> dead_ends(effort_.budget());
  const int length = std::abs(errand.to.move - errand.from.move);
  const int direction = errand.to.move < errand.from.move ? -1 : 1;

  route.assign(1, errand.from.cell);
  for (; patience > 0; --patience) {
    const int leaps = static_cast<int>(route.size());
    if (leaps > length) return Verdict::found;
    effort_.spend(32);
    const std::optional<Cell> next = best_leap(route.back(), errand.to.cell, [&](Cell cell) {
      return (!errand.must_arrive || knight_.reaches(cell, errand.to.cell, length - leaps)) &&
             !is_hole({errand.from.move + direction * leaps, cell}) &&
             dead_ends.find({leaps, cell.row, cell.col}) == nullptr;
    });
    if (next) {
      route.push_back(*next);
      continue;
    }
    dead_ends.find_or_add({leaps - 1, route.back().row, route.back().col});
    route.pop_back();
    if (route.empty()) return Verdict::blocked;
  }
  return Verdict::undecided;
}

}  // namespace catmouse::hunt::reach
