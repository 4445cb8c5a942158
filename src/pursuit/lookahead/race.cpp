#include "pursuit/lookahead/race.hpp"

namespace catmouse::pursuit::lookahead {

Race run_race(const Arena& arena, const State& state, Surveyor& surveyor) {
  Spots& spots = surveyor.spots();
  Race race;
  race.bounds.mouse.least =
      surveyor.to_food(Side::mouse).turn(spots.spot_of(state.mouse()), state.mouse_moved_on());

  const bool food_wins = arena.cat_on_food == CatOnFood::wins;
  const bool can_sit_on_all =
      arena.cat_on_food == CatOnFood::allowed && arena.cat_pass && spots.food_count() == 1;
  if (!food_wins && !can_sit_on_all) return race;

  const Distances to_food = surveyor.to_food(Side::cat);
  int first = race.bounds.mouse.least;
  for (int cat = 0; cat < std::ssize(state.cats()); ++cat) {
    const int spot = spots.spot_of(state.cats()[cat]);
    const int arrival = to_food.turn(spot, state.cat_moved_on(cat));
    if (food_wins) race.deadline = std::min(race.deadline, arrival);
    if (arrival >= first || !to_food.is_exact(spot)) continue;
    first = arrival;
    race.runner = state.cats()[cat];
  }
  if (race.runner < 0) return race;
  race.bounds.mouse.least = never;
  if (food_wins) race.bounds.prove_win(Side::cat, first);
  return race;
}

}  // namespace catmouse::pursuit::lookahead
