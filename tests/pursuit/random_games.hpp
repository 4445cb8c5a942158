#pragma once

/// Seeded games under every setting.

#include <functional>
#include <ostream>
#include <vector>

#include "catmouse/pursuit.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "core/vector_target.hpp"
#include "pursuit/boards.hpp"
#include "pursuit/plain_pursuit.hpp"

namespace catmouse::pursuit {

inline void PrintTo(const Forced& forced, std::ostream* out) {
  *out << to_text(forced.by) << " in " << forced.turns;
}

/// Runs a check on every vector target, with one thread and with several.
inline void on_every_target(const std::function<void(const Limits&)>& check) {
  for (const VectorTarget target : supported_targets()) {
    use_target(target);
    for (const int threads : {1, 3}) check({.threads = threads});
  }
  use_target(supported_targets().front());
}

inline Shape random_shape(Random& random) {
  const int kind = random.below(6);
  if (kind == 0) return Shape::king();
  if (kind == 1) return Shape::knight();
  if (kind > 2) return Shape::jump(kind == 3 ? random.between(2, 6) : 1);
  std::vector<Offset> leaps{{random.between(1, 2), random.between(-2, 2)}};
  for (int more = random.below(5); more > 0; --more) {
    leaps.push_back({random.between(-2, 1), random.below(2) == 0 ? -1 : 1});
  }
  return Shape::leaps(leaps);
}

/// With no food.
inline Arena random_arena(Random& random, int most_places) {
  Arena arena{.cat_pass = random.below(2) == 0,
              .mouse_pass = random.below(2) == 0,
              .lazy = random.below(3) == 0,
              .cat_on_food = static_cast<CatOnFood>(random.below(3))};
  const int places = random.between((most_places + 1) / 2, most_places);
  if (random.below(2) == 0) {
    const int rows = random.between(1, std::max(1, std::min(places / 2, 9)));
    Grid grid({rows, places / rows});
    const double walls = random.fraction() * 0.4;
    for (int place = 1; place < grid.size().cell_count(); ++place) {
      grid.set_wall(grid.size().cell_at(place), random.fraction() < walls);
    }
    arena.board = grid;
    arena.cat_moves = random_shape(random);
    arena.mouse_moves = random.below(2) == 0 ? arena.cat_moves : random_shape(random);
    return arena;
  }
  arena.directed = random.below(3) == 0;
  std::vector<Edge> edges(random.between(places / 2, places * (arena.directed ? 3 : 2)));
  for (Edge& edge : edges) edge = {random.below(places), random.below(places)};
  // Chance alone gives few loops.
  for (int loops = random.below(2) * random.below(places); loops > 0; --loops) {
    const int place = random.below(places);
    edges.push_back({place, place});
  }
  arena.board =
      Graph(places, edges, arena.directed ? Graph::Edges::one_way : Graph::Edges::two_way);
  return arena;
}

/// Leaves a place free for barred cats.
inline void add_random_food(Random& random, Arena& arena) {
  const std::vector<int> places = plain::all_places(arena);
  for (int food = places.size() > 1 ? random.below(3) : 0; food > 0; --food) {
    arena.food.push_back(places[random.between(1, static_cast<int>(places.size()) - 1)]);
  }
}

inline Position random_position(Random& random, const Arena& arena, int cats) {
  const std::vector<int> places = plain::all_places(arena);
  const auto any_place = [&] { return places[random.below(static_cast<int>(places.size()))]; };
  Position position{.mouse = any_place(), .to_move = static_cast<Side>(random.below(2))};
  while (std::ssize(position.cats) < cats) {
    const int cat = any_place();
    if (arena.cat_on_food == CatOnFood::barred && plain::holds(arena.food, cat)) continue;
    position.cats.push_back(cat);
  }
  return position;
}

}  // namespace catmouse::pursuit
