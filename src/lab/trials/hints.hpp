#pragma once

/// Reading a likely mistake from the pattern of a program's answers, in either game.

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lab/trials/findings.hpp"
#include "lab/trials/prunings.hpp"
#include "lab/trials/trial.hpp"

namespace catmouse::lab {

/// A board's true length, and whether the program saw its result.
struct TimedAnswer {
  /// None if nobody can force the win that a search looks for.
  std::optional<int> turns;
  bool right = true;
};

/// The boards that a hint must fit, and the program's answers. The first is the failure that is
/// shown, which shrinking may have made unlike any that was tried.
template <typename Game>
struct Evidence {
  Evidence(std::span<const Game> tried, const Findings<Game>& found)
      : boards{&found.board}, lines{found.failure.value().got} {
    for (const Game& board : tried.first(found.answers.size())) boards.push_back(&board);
    lines.insert(lines.end(), found.answers.begin(), found.answers.end());
  }

  std::vector<const Game*> boards;
  std::vector<std::string_view> lines;
};

/// A misread rule, and whether it gives the program's answer to a board of the Evidence.
struct Misreading {
  std::string_view clause;
  std::function<bool(std::size_t board)> gives;
};

/// Whether a pruning changes the answer to a board of the Evidence.
using Spoils = std::function<bool(const Pruning&, Leeway, std::size_t board)>;

/// Says so if only long wins are answered wrongly, as by a search with a cap on its depth.
std::optional<std::string> sign_of_a_cap(std::span<const TimedAnswer> answers);

/// Names a misreading or a pruning that fits the answers, or else a cap. None if they are too few
/// to tell one explanation from another.
std::optional<std::string> explain_answers(std::span<const TimedAnswer> answers,
                                           std::span<const Misreading> misreadings,
                                           std::span<const Pruning> prunings, const Spoils& spoils);

}  // namespace catmouse::lab
