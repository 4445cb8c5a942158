#pragma once

/// What the games share in choosing their boards, and in reading a pattern from the answers.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace catmouse::lab {

/// Takes `count` boards from the lists in turn, so that a small count has some of each. Every
/// fourth, and all the rest once the lists run out, come from `deal`.
template <typename Game, typename Deal>
std::vector<Game> mix_boards(std::size_t count, const std::vector<std::vector<Game>>& lists,
                             Deal deal) {
  std::vector<Game> boards;
  std::size_t longest = 0;
  for (const std::vector<Game>& list : lists) longest = std::max(longest, list.size());
  for (std::size_t rank = 0; rank < longest; ++rank) {
    for (const std::vector<Game>& list : lists) {
      if (rank >= list.size() || std::ranges::find(boards, list[rank]) != boards.end()) continue;
      boards.push_back(list[rank]);
      if (boards.size() % 4 == 3) boards.push_back(deal());
    }
  }
  boards.resize(std::min(count, boards.size()));
  while (boards.size() < count) boards.push_back(deal());
  return boards;
}

/// The lines of a stored list, without its comments.
std::vector<std::string> stored_lines(std::string_view text);

/// Fewer answers than this fit too many explanations.
inline constexpr std::size_t least_evidence = 20;

/// Says that so many answers all follow the mistaken rule that the `clause` states.
std::string sign_of_a_rule(std::size_t answers, std::string_view clause);

/// A board's true length, and whether the program saw its result.
struct TimedAnswer {
  /// None if nobody can force the win that a search looks for.
  std::optional<int> turns;
  bool right = true;
};

/// Says so if only long wins are answered wrongly, as by a search with a cap on its depth.
std::optional<std::string> sign_of_a_cap(std::span<const TimedAnswer> answers);

}  // namespace catmouse::lab
