#pragma once

#include <cstdint>

#include "catmouse/pursuit.hpp"
#include "core/setting.hpp"

namespace catmouse::lab {

struct PursuitRecipe {
  Size size{7, 7};
  /// The chance that a cell with no piece is a wall.
  double walls = 0.2;
  int cats = 2;
  int foods = 0;
  /// They do not affect the grid.
  Settings settings;
};

/// Throws InputError for a number out of range.
void require_valid(const PursuitRecipe& recipe);

/// Puts every piece on a cell of its own, which walls may cut off from the others. Boards count
/// from 1. Throws InputError for more pieces than cells.
pursuit::Game random_pursuit(const PursuitRecipe& recipe, std::uint64_t seed,
                             std::uint64_t number = 1);

}  // namespace catmouse::lab
