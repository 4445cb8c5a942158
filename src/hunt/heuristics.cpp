#include "hunt/heuristics.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "hunt/pace.hpp"

namespace catmouse::hunt {

Closing::Closing(const Rules& rules) {
  const Pace cat = Pace::of_cat(rules);
  const Pace mouse = Pace::of_mouse(rules);
  along_one_axis = cat.along_one_axis + mouse.along_one_axis;
  along_both = cat.along_both + mouse.along_both;
}

namespace heuristics {
namespace {

int divide_up(int number, int divisor) { return (number + divisor - 1) / divisor; }

/// Every mouse must be caught, by some cat, on a move that is still to come.
template <typename MovesBetween>
Cost slowest_capture(const Outlook& outlook, MovesBetween moves_between) {
  int slowest = 1;
  for (const Cell mouse : outlook.worlds.mice(outlook.world)) {
    if (mouse == WorldGraph::nowhere) continue;
    int soonest = std::numeric_limits<int>::max();
    for (const Cell cat : outlook.cats) soonest = std::min(soonest, moves_between(cat, mouse));
    slowest = std::max(slowest, soonest);
  }
  return {.moves = slowest};
}

bool can_meet(const Outlook& outlook, std::span<const Cell> chances, int moves) {
  for (const Cell chance : chances) {
    if (chance == WorldGraph::nowhere) continue;
    for (const Cell cat : outlook.cats) {
      if (outlook.mobility.reaches(cat, chance, moves)) return true;
    }
  }
  return false;
}

}  // namespace

Estimate gap(const Outlook& outlook) {
  return slowest_capture(outlook, [&closing = outlook.closing](Cell cat, Cell mouse) {
    const int rows = std::abs(cat.row - mouse.row);
    const int cols = std::abs(cat.col - mouse.col);
    return std::max(divide_up(std::max(rows, cols), closing.along_one_axis),
                    divide_up(rows + cols, closing.along_both));
  });
}

Estimate intercept(const Outlook& outlook) {
  // The forecast ends at the first possible capture, which may send the other mice elsewhere.
  constexpr int moves_between_checks = 64;
  WorldGraph& worlds = outlook.worlds;
  WorldId world = outlook.world;
  for (int moves = 1; worlds.status(world) == search::Status::open; ++moves) {
    const auto [next, chances] = worlds.undisturbed(world);
    if (can_meet(outlook, chances, moves)) {
      return Cost{worlds.cheese_eaten(world) - worlds.cheese_eaten(outlook.world), moves};
    }
    if (moves % moves_between_checks == 0) outlook.budget.check();
    world = next;
  }
  return std::nullopt;
}

Estimate mean(const Outlook& outlook) {
  const Estimate first = gap(outlook);
  const Estimate second = intercept(outlook);
  if (!first || !second) return std::nullopt;
  return Cost{(first->cheese_eaten + second->cheese_eaten) / 2, (first->moves + second->moves) / 2};
}

Estimate euclid(const Outlook& outlook) {
  // Moves are whole, so rounding up overestimates only where the fraction already did.
  return slowest_capture(outlook, [](Cell cat, Cell mouse) {
    return static_cast<int>(std::ceil(std::sqrt(squared_distance(cat, mouse) / 5.0)));
  });
}

}  // namespace heuristics
}  // namespace catmouse::hunt
