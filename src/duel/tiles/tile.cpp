#include "duel/tiles/tile.hpp"

#include <algorithm>
#include <cstring>

namespace catmouse::duel {
namespace {

/// Half of a tile's rows, which every processor's vectors can hold.
using Lanes = std::uint16_t __attribute__((vector_size(16)));
constexpr int lane_count = 8;

Lanes load_rows(const std::uint16_t* rows) {
  Lanes lanes;
  std::memcpy(&lanes, rows, sizeof lanes);
  return lanes;
}

/// Some rows of the centre tile, as they look when the board slides under them.
class Slide {
 public:
  Slide(const Cross<const Tile*>& tiles, int side) : tiles_(tiles), side_(side) {
    std::ranges::copy(*tiles.north, column_.begin());
    std::ranges::copy(*tiles.centre, column_.begin() + side);
    std::ranges::copy(*tiles.south, column_.begin() + side + side);
  }

  Lanes here(int row) const { return load_rows(&(*tiles_.centre)[row]); }
  Lanes north(int row, int cells) const { return load_rows(&column_[side_ + row - cells]); }
  Lanes south(int row, int cells) const { return load_rows(&column_[side_ + row + cells]); }
  // A shift by a whole lane is undefined, so the longest is made in two.
  Lanes west(int row, int cells) const {
    return here(row) << (cells - 1) << 1 | load_rows(&(*tiles_.west)[row]) >> (side_ - cells);
  }
  Lanes east(int row, int cells) const {
    return here(row) >> (cells - 1) >> 1 | load_rows(&(*tiles_.east)[row]) << (side_ - cells);
  }

 private:
  const Cross<const Tile*>& tiles_;
  int side_;
  std::array<std::uint16_t, std::size_t{3} * max_tile_side> column_;
};

}  // namespace

Tile dilate_tile(const Cross<const Tile*>& set, const Cross<const Tile*>& floor, int side,
                 Span span) {
  const Slide cells(set, side);
  const Slide ground(floor, side);
  Tile result;
  for (int row = 0; row < max_tile_side; row += lane_count) {
    Lanes reached = cells.here(row);
    const auto look = [&](auto toward, int longest) {
      Lanes clear = ground.here(row);
      for (int length = 1; length <= longest; ++length) {
        clear &= (ground.*toward)(row, length);
        reached |= clear & (cells.*toward)(row, length);
      }
    };
    look(&Slide::west, span.across);
    look(&Slide::east, span.across);
    look(&Slide::north, span.down);
    look(&Slide::south, span.down);
    std::memcpy(&result[row], &reached, sizeof reached);
  }
  return result;
}

}  // namespace catmouse::duel
