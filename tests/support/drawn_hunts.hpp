#pragma once

/// Hunts and their rules, drawn at random inside a property.

#include <algorithm>
#include <utility>
#include <vector>

#include "support/hunt_games.hpp"
#include "support/property.hpp"

namespace catmouse::testing {

/// A game no larger than the given one, in every respect, with the default readings.
inline hunt::Game draw_game(const HuntShape& most) {
  HuntShape shape{.size = {draw(1, most.size.rows), draw(3, most.size.cols)}};
  if (draw(0, 1) == 1) std::swap(shape.size.rows, shape.size.cols);
  const int cells = shape.size.cell_count();
  shape.cats = draw(1, std::min(most.cats, cells - 2));
  shape.mice = draw(1, std::min(most.mice, cells - shape.cats - 1));
  shape.cheeses = draw(1, std::min(most.cheeses, cells - shape.cats - shape.mice));
  shape.mouse_speed = draw(1, most.mouse_speed);
  return random_hunt(shape, draw(0, 1 << 30));
}

/// Any kind of shape. Most leaps are lopsided, so that a cat can stray where it cannot return.
inline Shape draw_cat_moves() {
  const int kind = draw(0, 5);
  if (kind <= 1) return Shape::knight();
  if (kind == 2) return Shape::king();
  if (kind == 3) return Shape::jump(draw(1, 3));
  std::vector<Offset> leaps;
  for (const int count = draw(1, 6); std::ssize(leaps) < count;) {
    const Offset leap{draw(-3, 3), draw(-3, 3)};
    leaps.push_back(leap == Offset{} ? Offset{0, 1} : leap);
  }
  return Shape::leaps(std::move(leaps));
}

inline hunt::Readings draw_readings() {
  return {static_cast<hunt::CheeseTies>(draw(0, 1)),
          static_cast<hunt::MouseTarget>(draw(0, 1)),
          static_cast<hunt::MouseStep>(draw(0, 1)),
          static_cast<hunt::AfterMeal>(draw(0, 1)),
          static_cast<hunt::CaptureTime>(draw(0, 1)),
          static_cast<hunt::CaughtOnCheese>(draw(0, 1)),
          draw(0, 1) == 1,
          draw_cat_moves()};
}

/// As draw_game(), under any readings. One game in five has the default ones.
inline hunt::Game draw_game_and_readings(const HuntShape& most) {
  hunt::Game game = draw_game(most);
  if (draw(0, 4) != 0) game.readings = draw_readings();
  return game;
}

}  // namespace catmouse::testing
