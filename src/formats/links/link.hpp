#pragma once

/// The workbench's links, as docs/workbench.md defines them. People keep links, so each version
/// must be read the same way for good.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "catmouse/hunt.hpp"
#include "formats/boards/board.hpp"
#include "formats/graphs/pursuits.hpp"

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

/// Several times what the page writes for its largest board.
inline constexpr std::size_t longest_link = std::size_t{1} << 20U;

/// The most memory that parsing takes: two bytes can make a field, which is held twice.
inline constexpr std::uint64_t memory_a_link_byte = 96;

/// From an address, or its fragment alone. Throws InputError, with no place, for a damaged one.
Link parse_link(std::string_view address);

/// In the newest version, from the `#` on. The board must state its game.
std::string to_fragment(const Link& link);

/// An unsolved board opens to be played, with no hints.
enum class Showing : std::uint8_t { solved, unsolved };

/// A game's link, at the address where `catmouse serve` is by default. Throws InputError if it
/// would be too long to read back.
std::string to_address(const duel::Game& game, Showing showing);
std::string to_address(const hunt::Game& game, Showing showing);
std::string to_address(const NamedPursuit& named, Showing showing);

}  // namespace catmouse::formats
