#pragma once

#include <algorithm>
#include <vector>

#include "duel/distances.hpp"
#include "duel/mouse_cells.hpp"

namespace catmouse::duel {

/// The cells from which a piece can reach the food, grouped by how many jumps that takes.
class Rings {
 public:
  /// The arena must outlive this.
  Rings(const Arena& arena, int jump, Budget& budget)
      : jumps_(arena.grid, arena.food, jump, {}, budget),
        cells_({.grid = arena.grid, .mouse_jump = jump}, jumps_.reached(), budget),
        starts_(budget),
        inner_(cells_.most_neighbours() + 1) {
    int place = 0;
    for (const int index : jumps_.reached()) {
      if (jumps_.at_index(index) == std::ssize(starts_)) starts_.push_back(place);
      ++place;
    }
    starts_.push_back(place);
  }

  /// How many cells are in the rings before that one.
  int inside(int ring) const { return starts_[std::min<std::size_t>(ring, starts_.size() - 1)]; }
  int size(int ring) const { return inside(ring + 1) - inside(ring); }

  /// A cell's ring, or Distances::unreached.
  int ring_of(Cell cell) const { return jumps_[cell]; }
  /// A cell's place within its ring.
  int place_of(Cell cell) const {
    return static_cast<int>(cells_.row_of(cell).value()) - inside(ring_of(cell));
  }
  int cell_index(int ring, int place) const { return jumps_.reached()[inside(ring) + place]; }

  /// The places of the cells one jump nearer the food, valid until the next call.
  std::span<const int> inner(int ring, int place) {
    const int first = inside(ring - 1);
    const int past = inside(ring);
    int* end = inner_.data();
    cells_.for_each_try(static_cast<MouseRow>(past + place), [&](MouseRow to, bool legal) {
      *end = static_cast<int>(to) - first;
      end += static_cast<int>(legal) & static_cast<int>(static_cast<int>(to) < past);
    });
    return {inner_.data(), end};
  }

 private:
  Distances jumps_;
  MouseCells cells_;
  BudgetVector<int> starts_;
  std::vector<int> inner_;
};

}  // namespace catmouse::duel
