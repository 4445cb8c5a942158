#include "pursuit/table/layout.hpp"

#include <algorithm>

#include "pursuit/table/placements.hpp"

namespace catmouse::pursuit {

std::uint64_t table_bytes(const Arena& arena, Extent extent, int cats) {
  constexpr double beyond_any_machine = 0x1p56;
  const double rows = placement_count(static_cast<double>(extent.cats.size()), cats);
  const double bytes = rows * row_words(arena, extent.mouse) * sizeof(Word);
  return static_cast<std::uint64_t>(std::min(bytes, beyond_any_machine));
}

Layout::Layout(const Arena& arena, Extent extent, Budget& budget)
    : mouse_(arena, extent.mouse, budget),
      cat_places_(extent.cats.begin(), extent.cats.end(), budget),
      stations_(budget),
      options_(arena, Side::cat, extent.cats, budget),
      steps_(budget),
      mouse_may_pass_(arena.mouse_pass),
      cats_may_pass_(arena.cat_pass),
      lazy_(arena.lazy) {
  const std::vector<int> order = options_.breadth_first_order();
  station_numbers_ = inverse_of(order);
  options_ = options_.renumbered(order);
  if (lazy_) {
    steps_ = MoveLists(arena, Side::cat, extent.cats, budget, pursuit::steps).renumbered(order);
  }

  stations_.reserve(order.size());
  int reach = 0;
  for (int station = 0; station < options_.size(); ++station) {
    const int place = extent.cats[order[station]];
    reach = std::max({reach, station, options_[station].back()});
    stations_.push_back({.place = place, .bit = mouse_.bit_at(place), .reach = reach});
  }
  if (arena.cat_on_food != CatOnFood::wins) return;
  for (const int place : arena.food) {
    if (index_among(cat_places_, place) >= 0) stations_[station_at(place)].wins = true;
  }
}

}  // namespace catmouse::pursuit
