#include "hunt/reach/meal_bound.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace catmouse::hunt::reach {
namespace {

/// Picks those of the mice that could lose none of the cheeses, nor the same one as each other, and
/// adds their cheeses.
MouseSet with_own_cheese(MouseSet mice, const Forecast& forecast, CheeseSet& cheeses) {
  MouseSet picked = 0;
  for (const int mouse : Members(mice)) {
    if ((forecast.cheeses_at_stake(mouse) & cheeses).any()) continue;
    cheeses |= forecast.cheeses_at_stake(mouse);
    picked |= 1U << mouse;
  }
  return picked;
}

bool can_share_a_cat(std::span<const Chance> some, std::span<const Chance> others,
                     const Mobility& mobility) {
  for (const Chance& one : some) {
    for (const Chance& other : others) {
      if ((one.cats & other.cats) != 0 && are_compatible(mobility, one.place, other.place)) {
        return true;
      }
    }
  }
  return false;
}

/// Of the other mice, some that can share a cat neither with the first nor with each other. It
/// stops as soon as they cannot outnumber the cats.
MouseSet group_of(int first, MouseSet others, int cats, const Forecast& forecast,
                  const Mobility& mobility) {
  MouseSet group = 1U << first;
  for (const int other : Members(others)) {
    if (std::popcount(group | others) <= cats) break;
    others &= ~(1U << other);
    bool apart = true;
    for (const int member : Members(group)) {
      apart =
          apart && !can_share_a_cat(forecast.chances(member), forecast.chances(other), mobility);
    }
    group |= MouseSet{apart} << other;
  }
  return group;
}

/// How many of the mice must go uncaught, by groups that have more mice than cats.
int shortfall(MouseSet mice, const Forecast& forecast, const Mobility& mobility, Effort& effort) {
  std::array<CatSet, Game::max_mice> cats_for{};
  for (const int mouse : Members(mice)) {
    for (const Chance& chance : forecast.chances(mouse)) cats_for[mouse] |= chance.cats;
  }
  int total = 0;
  for (const int first : Members(mice)) {
    if ((mice >> first & 1U) == 0) continue;
    MouseSet others = 0;
    for (const int other : Members(mice & ~(1U << first))) {
      others |= MouseSet{(cats_for[other] & ~cats_for[first]) == 0} << other;
    }
    const int cats = std::popcount(cats_for[first]);
    const MouseSet group = group_of(first, others, cats, forecast, mobility);
    effort.spend(4 + forecast.chances(first).size() * std::popcount(others));
    if (std::popcount(group) <= cats) continue;
    total += std::popcount(group) - cats;
    mice &= ~group;
  }
  return total;
}

}  // namespace

int least_meals(const Forecast& forecast, int deadline, int enough, const Mobility& mobility,
                Effort& effort) {
  if (std::popcount(forecast.free_mice()) < enough) return 0;
  MouseSet within_reach = 0;
  for (const int mouse : Members(forecast.free_mice())) {
    within_reach |= MouseSet{forecast.within_reach(mouse, deadline)} << mouse;
  }
  CheeseSet lost;
  const int meals =
      std::popcount(with_own_cheese(forecast.free_mice() & ~within_reach, forecast, lost));
  if (meals > enough) return meals;
  const MouseSet contested = with_own_cheese(within_reach, forecast, lost);
  if (meals + std::popcount(contested) <= enough) return meals;
  return meals + shortfall(contested, forecast, mobility, effort);
}

}  // namespace catmouse::hunt::reach
