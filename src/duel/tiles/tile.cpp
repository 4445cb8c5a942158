#include "duel/tiles/tile.hpp"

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
    std::memcpy(column_.data(), tiles.north, sizeof(Tile));
    std::memcpy(column_.data() + side, tiles.centre, sizeof(Tile));
    std::memcpy(column_.data() + side + side, tiles.south, sizeof(Tile));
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

/// The floor from which a jump of up to `longest` that way lands on one of the cells.
template <auto Toward>
Lanes look(const Slide& cells, const Slide& ground, int row, int longest) {
  Lanes clear = ground.here(row);
  Lanes reached{};
  for (int length = 1; length <= longest; ++length) {
    clear &= (ground.*Toward)(row, length);
    reached |= clear & (cells.*Toward)(row, length);
  }
  return reached;
}

}  // namespace

Tile dilate_tile(const Cross<const Tile*>& set, const Cross<const Tile*>& floor, int side,
                 Span span) {
  const Slide cells(set, side);
  const Slide ground(floor, side);
  Tile result;
  for (int row = 0; row < max_tile_side; row += lane_count) {
    Lanes reached = cells.here(row);
    reached |= look<&Slide::west>(cells, ground, row, span.across);
    reached |= look<&Slide::east>(cells, ground, row, span.across);
    reached |= look<&Slide::north>(cells, ground, row, span.down);
    reached |= look<&Slide::south>(cells, ground, row, span.down);
    std::memcpy(&result[row], &reached, sizeof reached);
  }
  return result;
}

}  // namespace catmouse::duel
