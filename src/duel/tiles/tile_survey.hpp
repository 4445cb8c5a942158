#pragma once

#include <optional>
#include <span>

#include "catmouse/duel.hpp"
#include "duel/tiles/tile_log.hpp"

namespace catmouse::duel {

/// A survey on shared tiles, for a map whose plain table does not fit.
class TileSurvey {
 public:
  /// Solves every start. Only a `logged` survey, which takes more memory, can write levels.
  TileSurvey(const Arena& arena, Side to_move, bool logged, Budget& budget,
             int tile_side = max_tile_side);

  /// What it takes before it has stored a tile.
  static std::uint64_t least_bytes(Size size) {
    return std::uint64_t{2 * sizeof(TileSet) + 1} * size.cell_count();
  }

  /// All but the number of starts.
  const Survey& totals() const { return totals_; }

  /// Writes the moves that a mouse on that cell takes to win, for each cat cell that it beats.
  void write_levels(Cell mouse, std::span<int> levels);

 private:
  TileSet unbeaten(TileSet held);
  void note_longest(const TileSweep& sweep);
  std::uint32_t count_wins(const TileSweep& sweep, int mouse);
  void count_wins_in_time(const TileSweep& sweep);

  Size size_;
  Side to_move_;
  Budget& budget_;
  TileStore store_;
  std::optional<TileLog> log_;
  Survey totals_;
};

}  // namespace catmouse::duel
