#pragma once

#include <string>
#include <vector>

#include "catmouse/duel.hpp"

namespace catmouse::bench {

/// An arena with no turn limit.
struct Map {
  std::string name;
  duel::Arena arena;
};

/// Seeded stand-ins for the public benchmark maps: rooms, scatter, a warehouse, mazes and cities.
std::vector<Map> generated_maps();

/// From "FILE" or "FILE:CAT_JUMP:MOUSE_JUMP:FOOD_ROW,FOOD_COL". By default the jumps are 1 and 2,
/// and the food is near the middle.
Map load_map(const std::string& argument);

}  // namespace catmouse::bench
