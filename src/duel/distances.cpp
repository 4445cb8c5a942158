#include "duel/distances.hpp"

#include <algorithm>

#include "core/cell_set.hpp"
#include "core/geometry.hpp"

namespace catmouse::duel {

Distances::Distances(const Grid& grid, Cell origin, int jump, std::optional<Cell> target,
                     Budget& budget)
    : size_(grid.size()), jumps_(size_.cell_count(), unreached, budget), reached_(budget) {
  reached_.reserve(floor_count(grid));
  reached_.push_back(size_.index_of(origin));
  jumps_[reached_.front()] = 0;
  for (std::size_t next = 0; next < reached_.size(); ++next) {
    if (target && (*this)[*target] != unreached) return;
    if (next % 4096 == 4095) budget.check();
    reach_from(reached_[next], grid, jump);
  }
}

std::uint64_t Distances::bytes_for(const Grid& grid) {
  return std::uint64_t{sizeof(int)} * (grid.size().cell_count() + floor_count(grid));
}

void Distances::reach_from(int index, const Grid& grid, int jump) {
  const Word* floor = grid.floor_bits().data();
  const int further = jumps_[index] + 1;
  const auto follow = [&](int step, int room) {
    for (int to = index + step, left = std::min(jump, room); left > 0; to += step, --left) {
      // A cell that is no further than this one covers the rest of the ray itself, which keeps
      // the search linear however long the jumps are.
      if (jumps_[to] < further || !contains(floor, to)) return;
      if (jumps_[to] == further) continue;
      jumps_[to] = further;
      reached_.push_back(to);
    }
  };
  const Cell from = size_.cell_at(index);
  follow(-size_.cols, from.row);
  follow(-1, from.col);
  follow(1, size_.cols - 1 - from.col);
  follow(size_.cols, size_.rows - 1 - from.row);
}

}  // namespace catmouse::duel
