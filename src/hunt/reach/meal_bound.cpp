#include "hunt/reach/meal_bound.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <ranges>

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

/// The same, for mice within reach. Of those that are after one cheese, it picks the one with the
/// fewest chances, which is the likeliest to go uncaught.
MouseSet hardest_with_own_cheese(MouseSet mice, const Forecast& forecast, CheeseSet& cheeses) {
  std::array<MouseSet, 8> by_chances{};
  for (const int mouse : Members(mice)) {
    by_chances[std::min(forecast.chances(mouse).size(), by_chances.size() - 1)] |= 1U << mouse;
  }
  MouseSet picked = 0;
  for (const MouseSet alike : by_chances) picked |= with_own_cheese(alike, forecast, cheeses);
  return picked;
}

/// Whether one cat could take one of the first chances, and then one of the second.
bool leads(std::span<const Chance> first, std::span<const Chance> second, const Pack& pack) {
  for (const Chance& from : first) {
    for (const Chance& to : std::views::reverse(second)) {
      if (to.place.move < from.place.move) break;
      if ((from.cats & to.cats) != 0 && reaches(pack.mobility(), from.place, to.place)) return true;
    }
  }
  return false;
}

bool can_share_a_cat(std::span<const Chance> some, std::span<const Chance> others,
                     const Pack& pack) {
  return (pack.may_lead(some.front().place, others.back().place) && leads(some, others, pack)) ||
         (pack.may_lead(others.front().place, some.back().place) && leads(others, some, pack));
}

/// Of the other mice, some that can share a cat neither with the first nor with each other. It
/// stops as soon as they cannot outnumber the cats.
MouseSet group_of(int first, MouseSet others, int cats, const Forecast& forecast,
                  const Pack& pack) {
  MouseSet group = 1U << first;
  for (const int other : Members(others)) {
    if (std::popcount(group | others) <= cats) break;
    others &= ~(1U << other);
    bool apart = true;
    for (const int member : Members(group)) {
      apart = apart && !can_share_a_cat(forecast.chances(member), forecast.chances(other), pack);
    }
    group |= MouseSet{apart} << other;
  }
  return group;
}

/// How many of the mice must go uncaught, by groups that have more mice than cats. It may settle
/// for less where that cannot come to `enough`.
int shortfall(MouseSet mice, int enough, const Forecast& forecast, const Pack& pack,
              Effort& effort) {
  std::array<CatSet, Game::max_mice> cats_for{};
  unsigned busy = 0;
  for (const int mouse : Members(mice)) {
    for (const Chance& chance : forecast.chances(mouse)) cats_for[mouse] |= chance.cats;
    const unsigned idle = cats_for[mouse] & ~busy;
    busy |= idle & -idle;
  }
  // Each of the busy cats has a mouse of its own.
  if (std::popcount(mice) - std::popcount(busy) < enough) return 0;
  int total = 0;
  for (const int first : Members(mice)) {
    if ((mice >> first & 1U) == 0) continue;
    MouseSet others = 0;
    for (const int other : Members(mice & ~(1U << first))) {
      others |= MouseSet{(cats_for[other] & ~cats_for[first]) == 0} << other;
    }
    const int cats = std::popcount(cats_for[first]);
    const MouseSet group = group_of(first, others, cats, forecast, pack);
    effort.spend(4 + forecast.chances(first).size() * std::popcount(others));
    if (std::popcount(group) <= cats) continue;
    total += std::popcount(group) - cats;
    if (total > enough) break;
    mice &= ~group;
  }
  return total;
}

}  // namespace

int least_meals(const Forecast& forecast, int deadline, int enough, const Pack& pack,
                Effort& effort) {
  if (std::popcount(forecast.free_mice()) < enough) return 0;
  const MouseSet within_reach = forecast.within_reach(deadline);
  CheeseSet lost;
  const int meals =
      std::popcount(with_own_cheese(forecast.free_mice() & ~within_reach, forecast, lost));
  if (meals > enough || meals + std::popcount(within_reach) <= enough) return meals;
  const MouseSet contested = hardest_with_own_cheese(within_reach, forecast, lost);
  if (meals + std::popcount(contested) <= enough) return meals;
  return meals + shortfall(contested, enough - meals, forecast, pack, effort);
}

}  // namespace catmouse::hunt::reach
