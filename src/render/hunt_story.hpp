#pragma once

#include <string>
#include <vector>

#include "hunt/match.hpp"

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

/// "Readings in force: mouse-step: bearing, cat-pass: yes." and a newline, or nothing for the
/// default ones.
std::string describe_readings(const hunt::Readings& readings);

/// "cat 2 catches mice 1 and 3 on 6,9"
std::string describe(const hunt::Capture& capture, const hunt::Move& move);

}  // namespace catmouse::render
