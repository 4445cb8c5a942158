#pragma once

#include <array>
#include <cstdint>

namespace catmouse::duel {

/// A set of cells within a small square: bit `col` of element `row`.
using Tile = std::array<std::uint16_t, 16>;
inline constexpr int max_tile_side = 16;

/// Something about a square of the board, and about the four squares beside it.
template <typename T>
struct Cross {
  T centre;
  T north;
  T west;
  T east;
  T south;

  friend bool operator==(const Cross&, const Cross&) = default;
};

/// How far a jump may go along a row, and along a column. Neither is more than a tile's side.
struct Span {
  std::uint8_t across = 0;
  std::uint8_t down = 0;
};

/// The cells of the centre tile that are in the set or one jump from it.
Tile dilate_tile(const Cross<const Tile*>& set, const Cross<const Tile*>& floor, int side,
                 Span span);

}  // namespace catmouse::duel
