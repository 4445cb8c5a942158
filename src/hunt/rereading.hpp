#pragma once

/// Finds the reading of the problem under which wrong answers would be right.

#include <optional>
#include <span>
#include <string>

#include "core/budget.hpp"
#include "hunt/check.hpp"

namespace catmouse::hunt {

/// A board, and what someone gave for it.
struct Answered {
  Game game;
  Answer answer;
};

/// The fewest changes under which every answer is correct: empty if they already are, and none if
/// no changes are enough. They are to the settings that have two values, and then to the notation.
/// Of equally few, the earliest in that order are given. Throws GaveUp at a limit.
std::optional<Settings> fewest_changes(std::span<const Answered> answers, Budget& budget);

/// "a cat may stay and its cells count from 1"
std::string describe_changes(const Settings& changes);

/// All that is told of one answer.
struct Assessment {
  Grade grade;
  /// For a wrong answer, the fewest changes under which it is correct, if there are any.
  std::optional<Settings> reading;
  /// Set if the search for those stopped at a limit.
  std::optional<GaveUp> gave_up;
};

Assessment assess(const Answered& answered, const Solution& best, Budget& budget);

}  // namespace catmouse::hunt
