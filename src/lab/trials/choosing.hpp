#pragma once

/// What the games share in choosing their boards.

#include <algorithm>
#include <cstddef>
#include <map>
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

/// Each begins with the comment that heads it.
std::vector<std::string_view> stored_sections(std::string_view text);

}  // namespace catmouse::lab
