#pragma once

/// What the games share in choosing their boards, and in reading a pattern from the answers.

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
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

/// A stable sort that works out each key once.
template <typename Game, typename Key>
void sort_by(std::vector<Game>& boards, Key key) {
  std::multimap<decltype(key(boards.front())), Game> sorted;
  for (Game& board : boards) {
    const auto rank = key(board);
    sorted.emplace(rank, std::move(board));
  }
  boards.clear();
  for (auto& [rank, board] : sorted) boards.push_back(std::move(board));
}

/// The lines of a stored list, without its comments.
std::vector<std::string> stored_lines(std::string_view text);

/// A board's true length, and whether the program saw its result.
struct TimedAnswer {
  /// None if nobody can force the win that a search looks for.
  std::optional<int> turns;
  bool right = true;
};

/// Says that so many answers all follow the mistaken rule that the `clause` states.
std::string sign_of_a_rule(std::size_t answers, std::string_view clause);

/// Says so if only long wins are answered wrongly, as by a search with a cap on its depth.
std::optional<std::string> sign_of_a_cap(std::span<const TimedAnswer> answers);

/// Names the first of the `mistakes` that `gives(mistake, index)` every one of the answers, or else
/// a cap. None if all are right, or they are too few to tell one explanation from another.
template <typename Mistakes, typename Gives>
std::optional<std::string> explain_answers(std::span<const TimedAnswer> answers,
                                           const Mistakes& mistakes, Gives gives) {
  constexpr std::size_t least_evidence = 20;
  if (answers.size() < least_evidence || std::ranges::all_of(answers, &TimedAnswer::right)) {
    return std::nullopt;
  }
  for (const auto& mistake : mistakes) {
    std::size_t agreed = 0;
    while (agreed < answers.size() && gives(mistake, agreed)) ++agreed;
    if (agreed == answers.size()) return sign_of_a_rule(agreed, mistake.clause);
  }
  return sign_of_a_cap(answers);
}

}  // namespace catmouse::lab
