#pragma once

/// What a trial of someone's program finds, whatever the game.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace catmouse::lab {

enum class Fault : std::uint8_t {
  wrong,
  unreadable,
  illegal,      ///< A plan breaks the rules.
  not_optimal,  ///< A plan wins, but another costs less.
  ended,        ///< The program crashed, or exited without answering.
  timed_out,
};

/// One misreading of the rules makes a plan lose on some boards, and break a rule on others.
constexpr bool are_alike(Fault one, Fault other) {
  const auto is_incorrect = [](Fault fault) {
    return fault == Fault::wrong || fault == Fault::illegal;
  };
  return one == other || (is_incorrect(one) && is_incorrect(other));
}

struct Failure {
  Fault fault = Fault::wrong;
  /// A sentence on what happened, where the answer does not speak for itself.
  std::string problem{};
  /// The start of the line that came.
  std::string got{};
  /// The end of the program's error output.
  std::string errors{};
  /// Set if the program is right when it is given this board alone.
  bool only_among_others = false;

  bool has_answer() const { return fault != Fault::ended && fault != Fault::timed_out; }
};

/// How a program did.
struct Score {
  std::size_t tried = 0;
  std::size_t failed = 0;
  /// Whether or not that counts as failing.
  std::size_t not_optimal = 0;
  /// The first, or what it has been shrunk to.
  std::optional<Failure> failure;
};

/// What a game adds to the report of a failure.
struct Exhibit {
  /// "3x4" or "7 vertices"
  std::string size;
  /// The failing board, ending in a newline.
  std::string board;
  /// A right answer, as JSON.
  std::string want;
  /// How the board is won, for people.
  std::string best_play;
  /// A sentence on the likely mistake, if the answers show one.
  std::optional<std::string> hint;
};

}  // namespace catmouse::lab
