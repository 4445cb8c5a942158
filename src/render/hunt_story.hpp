#pragma once

#include <string>
#include <vector>

#include "catmouse/hunt.hpp"

namespace catmouse::render {

/// What a picture of a hunt shows: the plan, or where the mice go if they win and none is caught.
struct HuntStory {
  HuntStory(const hunt::Game& game, const hunt::Solution& solution);

  /// Each cat's start, and then its cell after each move.
  std::vector<std::vector<Cell>> cat_routes;
  /// Each mouse's start, and then its cell after each step.
  std::vector<std::vector<Cell>> mouse_routes;
  std::vector<Cell> eaten;
  std::vector<Cell> captures;
};

/// The answer in a sentence or two.
std::string headline(const hunt::Game& game, const hunt::Solution& solution);

}  // namespace catmouse::render
