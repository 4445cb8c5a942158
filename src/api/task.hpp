#pragma once

/// The body of a request: boards in the JSON input form, each with the keys that only routes read.

#include <string>
#include <string_view>
#include <vector>

#include "catmouse/hunt.hpp"
#include "formats/boards/board.hpp"

namespace catmouse::api {

/// The keys of a board's object that are not part of the board.
struct Extras {
  /// `search` and `tree`.
  hunt::Options options;
  /// `played`: the cells moved to from the board, in order.
  std::vector<Cell> moves;
  /// `want`: which of its answers a workbench route is to give.
  std::string want;
};

struct Task {
  formats::Board board;
  Extras extras;
};

inline constexpr std::size_t max_tasks = 1000;

/// Gives at least one. Throws InputError for any bad board, or more than max_tasks.
std::vector<Task> read_tasks(std::string_view body);

}  // namespace catmouse::api
