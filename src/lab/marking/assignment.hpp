#pragma once

/// What a class is asked: each of some searches, on each of some boards.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catmouse/hunt.hpp"
#include "core/setting.hpp"
#include "hunt/solve.hpp"

namespace catmouse::lab {

struct SetSearch {
  std::string_view name;
  hunt::Algorithm algorithm;
};

inline constexpr std::string_view first_a_star = "astar:1";
inline constexpr std::string_view second_a_star = "astar:2";
inline constexpr std::string_view mean_a_star = "astar:mean";

/// With no names, those of the classic assignment. Throws InputError for a name that is unknown or
/// comes twice.
std::vector<SetSearch> set_searches(std::span<const std::string> names = {});

/// Its questions go board by board, with each search in turn.
struct Assignment {
  std::vector<hunt::Game> boards;
  std::vector<SetSearch> searches;

  std::size_t question_count() const { return boards.size() * searches.size(); }
  std::size_t board_of(std::size_t question) const { return question / searches.size(); }
  std::size_t search_of(std::size_t question) const { return question % searches.size(); }
};

/// Throws InputError unless the game has one cat and one mouse.
void require_markable(const hunt::Game& game);

/// The first mouse's cell after each move, if it is never caught.
std::vector<Cell> mouse_route(const hunt::Game& game);

/// How an assignment's boards are dealt.
struct AssignmentDeal {
  static constexpr std::uint64_t max_count = 1000;

  std::uint64_t count = 20;
  std::uint64_t seed = 1;
  Settings rules;
};

/// Boards of 12x12 with three cheeses. Some are lost, most take long enough to show what kind a
/// search is, and each other reading of the rules changes the answer to some. All are short enough
/// for a search with no set of seen states.
std::vector<hunt::Game> deal_assignment(const AssignmentDeal& deal, const Limits& limits);

}  // namespace catmouse::lab
