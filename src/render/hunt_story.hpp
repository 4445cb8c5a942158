#pragma once

#include <string>
#include <vector>

#include "hunt/match.hpp"

namespace catmouse::render {

/// What a picture of a hunt shows: the plan, or where the mice go if they win and none is caught.
struct HuntStory {
  HuntStory(const hunt::Game& game, const hunt::Solution& solution);
  /// Throws InputError if the plan is illegal.
  HuntStory(const hunt::State& start, const hunt::Plan& plan, bool mice_win);

  /// Each cat's start, and then its cell after each move.
  std::vector<std::vector<Cell>> cat_routes;
  /// Each mouse's start, and then its cell after each step.
  std::vector<std::vector<Cell>> mouse_routes;
  /// For each move of the plan, where it left the mice that it found free.
  std::vector<std::vector<Cell>> mouse_stops;
  std::vector<Cell> eaten;
  std::vector<Cell> captures;
};

/// "The cat wins" or "The mice win"
std::string name_winner(Side winner, std::size_t cats, std::size_t mice);

/// "4 moves, with 1 cheese eaten"
std::string cost_text(hunt::Cost cost);

/// The answer in a sentence or two.
std::string headline(const hunt::Game& game, const hunt::Solution& solution);

/// "Readings in force: mouse-step: bearing, cat-pass: yes." and a newline, or nothing for the
/// default ones.
std::string describe_readings(const hunt::Readings& readings);

/// "cat 2 catches mice 1 and 3 on 6,9"
std::string describe_capture(const hunt::Capture& capture, const hunt::Move& move);

/// A move's meals and captures, if it has any: "mouse 2 eats 1,9; cat 2 catches mice 1 and 3 on
/// 6,9".
std::string events_of(const hunt::Move& move);

/// "the cat goes to 5,4; the mouse goes to 1,9; the mouse eats 1,9"
std::string describe(const hunt::Move& move);

}  // namespace catmouse::render
