#include "lab/trials/hints.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace catmouse::lab {
namespace {

std::string sign_of_a_rule(std::span<const TimedAnswer> answers, std::string_view clause) {
  return fmt::format("All {} answers are those of a game in which {}.", answers.size() - 1, clause);
}

/// How many of the boards tried the pruning spoils, if they include the one that is shown, and the
/// program is wrong on them all. Otherwise 0.
std::size_t failures_explained(std::span<const TimedAnswer> answers, const Pruning& pruning,
                               Leeway leeway, const Spoils& spoils) {
  if (!spoils(pruning, leeway, 0)) return 0;
  std::size_t explained = 0;
  for (std::size_t board = 1; board < answers.size(); ++board) {
    if (!spoils(pruning, leeway, board)) continue;
    if (answers[board].right) return 0;
    ++explained;
  }
  return explained;
}

}  // namespace

std::optional<std::string> sign_of_a_cap(std::span<const TimedAnswer> answers) {
  int shortest_wrong = std::numeric_limits<int>::max();
  for (const auto& [turns, right] : answers) {
    if (!right) shortest_wrong = std::min(shortest_wrong, turns.value_or(0));
  }
  int right_up_to = 0;
  bool right_beyond = false;
  for (const auto& [turns, right] : answers) {
    if (!right || !turns) continue;
    if (*turns < shortest_wrong) right_up_to = std::max(right_up_to, *turns);
    right_beyond = right_beyond || *turns >= shortest_wrong;
  }
  if (right_up_to == 0 || shortest_wrong == std::numeric_limits<int>::max()) return std::nullopt;
  if (!right_beyond) {
    return fmt::format(
        "It is right on every win up to {} turns, and wrong from {}: is the search capped?",
        right_up_to, shortest_wrong);
  }
  // Nearly any mistake spares the shortest wins.
  if (shortest_wrong < 9) return std::nullopt;
  return fmt::format(
      "It is wrong only on wins of {} turns or more: is the search capped by the board's size, or "
      "does it remember results that it cut short?",
      shortest_wrong);
}

std::optional<std::string> explain_answers(std::span<const TimedAnswer> answers,
                                           std::span<const Misreading> misreadings,
                                           std::span<const Pruning> prunings,
                                           const Spoils& spoils) {
  constexpr std::size_t least_evidence = 20;
  if (answers.size() - 1 < least_evidence) return std::nullopt;
  for (const auto& [clause, gives] : misreadings) {
    std::size_t agreed = 0;
    while (agreed < answers.size() && gives(agreed)) ++agreed;
    if (agreed == answers.size()) return sign_of_a_rule(answers, clause);
  }
  const std::size_t failures = std::ranges::count(answers.subspan(1), false, &TimedAnswer::right);
  std::size_t most_explained = 0;
  std::string_view likeliest;
  for (const Leeway leeway : leeways) {
    for (const Pruning& pruning : prunings) {
      const std::size_t explained = failures_explained(answers, pruning, leeway, spoils);
      if (explained == failures) return sign_of_a_rule(answers, pruning.clause);
      if (explained <= most_explained) continue;
      most_explained = explained;
      likeliest = pruning.clause;
    }
  }
  // A search that prunes by its path, and remembers the results, is wrong on further boards too.
  if (most_explained < 3 || 2 * most_explained < failures) return sign_of_a_cap(answers);
  return fmt::format("On this board, and on all {} tried where it matters, it answers as if {}.",
                     most_explained, likeliest);
}

}  // namespace catmouse::lab
