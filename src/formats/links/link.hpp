#pragma once

/// The workbench's links, as docs/workbench.md defines them. People keep links, so each version
/// must be read the same way for good.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/boards/board.hpp"

namespace catmouse::formats {

/// Each item is a row and a column, or a vertex alone.
using NumberLists = std::vector<std::vector<int>>;

struct Link {
  /// As it was before the moves.
  Board board;
  /// One piece at a time. Nothing has checked that they are legal.
  NumberLists moves;
  // The rest is for the page alone, and is empty where the page's own choice stands.
  NumberLists layout;
  std::string mode;
  std::vector<std::string> searches;
  bool hints = true;
  std::string plan;
  std::string plan_label;
  bool plan_xy = false;
  bool plan_one_based = false;
  bool plan_reversed = false;
};

/// The most memory that parsing takes: two bytes can make a field, which is held twice.
inline constexpr std::uint64_t memory_a_link_byte = 96;

/// From an address, or its fragment alone. Throws InputError, with no place, for a damaged one.
Link parse_link(std::string_view address);

/// In the newest version, from the `#` on. The board must state its game.
std::string to_fragment(const Link& link);

}  // namespace catmouse::formats
