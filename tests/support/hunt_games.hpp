#pragma once

/// Hunts for tests and benchmarks.

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "catmouse/hunt.hpp"
#include "core/random.hpp"

namespace catmouse::testing {

inline hunt::Game hunt_of(const std::vector<std::string>& rows, int mouse_speed = 1) {
  hunt::Game game{.size = {static_cast<int>(rows.size()), static_cast<int>(rows.front().size())},
                  .mouse_speed = mouse_speed};
  for (int index = 0; index < game.size.cell_count(); ++index) {
    const Cell cell = game.size.cell_at(index);
    const char piece = rows[cell.row][cell.col];
    if (piece == 'C') game.cats.push_back(cell);
    if (piece == 'M') game.mice.push_back(cell);
    if (piece == 'F') game.cheeses.push_back(cell);
  }
  return game;
}

inline hunt::Game standard_hunt(int mouse_speed = 1) {
  return {{12, 12}, {{6, 2}}, {{1, 7}}, {{1, 9}, {6, 9}, {10, 6}}, mouse_speed};
}

inline std::optional<hunt::Cost> cost_of(const hunt::Solution& solution) {
  return solution.chase ? std::optional(solution.chase->cost) : std::nullopt;
}

struct HuntShape {
  Size size;
  int cats = 1;
  int mice = 1;
  int cheeses = 3;
  int mouse_speed = 1;
};

/// The board must have room for all the pieces.
inline hunt::Game random_hunt(const HuntShape& shape, std::uint64_t seed) {
  Random random(seed);
  std::set<int> taken;
  const auto place = [&](int count) {
    std::vector<Cell> cells;
    while (std::ssize(cells) < count) {
      const int index = random.below(shape.size.cell_count());
      if (taken.insert(index).second) cells.push_back(shape.size.cell_at(index));
    }
    return cells;
  };
  return {shape.size, place(shape.cats), place(shape.mice), place(shape.cheeses),
          shape.mouse_speed};
}

}  // namespace catmouse::testing
