#pragma once

/// Finds the reading of the problem under which wrong answers would be right.

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/budget.hpp"
#include "hunt/check.hpp"

namespace catmouse::hunt {

/// The game with those of the changes that are to its settings.
Game changed(Game game, const Settings& changes);

/// For each setting with two values, in order, each value that one of the games does not have.
std::vector<Settings::Entry> rule_changes(std::span<const Game> games);

/// The fewest of the possible changes that are enough, if any are. Of equally few, the earliest.
std::optional<Settings> fewest_of(std::span<const Settings::Entry> possible,
                                  const std::function<bool(const Settings&)>& are_enough);

/// Whether all the answers pass. One that fails is moved to the front, as it is likely to fail
/// under the next reading too.
template <typename Item>
bool all_pass(std::span<Item> answers, auto passes) {
  const auto wrong = std::ranges::find_if_not(answers, passes);
  if (wrong == answers.end()) return true;
  std::rotate(answers.begin(), wrong, wrong + 1);
  return false;
}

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
