#include "duel/distances.hpp"

#include <algorithm>

#include "core/cell_set.hpp"
#include "core/geometry.hpp"
#include "duel/rules.hpp"

namespace catmouse::duel {

Distances::Distances(const Grid& grid, Cell origin, int jump, std::optional<Cell> target,
                     Budget& budget)
    : grid_(grid),
      size_(grid.size()),
      jump_(jump),
      jumps_(size_.cell_count(), unreached, budget),
      reached_(budget) {
  reached_.reserve(floor_count(grid));
  reached_.push_back(size_.index_of(origin));
  jumps_[reached_.front()] = 0;
  const int* const goal = target ? &jumps_[size_.index_of(*target)] : &unreached;
  while (expanded_ < reached_.size() && *goal == unreached) expand_next();
}

void Distances::extend(int jumps) {
  while (expanded_ < reached_.size() && jumps_[reached_[expanded_]] < jumps) expand_next();
}

std::vector<Cell> Distances::path_from(Cell cell) const {
  std::vector<Cell> path{cell};
  for (int left = (*this)[cell]; left > 0; --left) {
    path.push_back(
        *first_jump(grid_, path.back(), jump_, [&](Cell to) { return (*this)[to] == left - 1; }));
  }
  return path;
}

std::uint64_t Distances::bytes_for(const Grid& grid) {
  return std::uint64_t{sizeof(int)} * (grid.size().cell_count() + floor_count(grid));
}

[[gnu::flatten]] void Distances::expand_next() {
  const int index = reached_[expanded_++];
  if (expanded_ % 4096 == 0) reached_.get_allocator().budget().check();
  const Word* floor = grid_.floor_bits().data();
  const int further = jumps_[index] + 1;
  const auto follow = [&, jumps = jumps_.data(), jump = jump_](int step, int room) {
    for (int to = index + step, left = std::min(jump, room); left > 0; to += step, --left) {
      // A cell that is no further than this one covers the rest of the ray itself, which keeps
      // the search linear however long the jumps are.
      if (jumps[to] < further || !contains(floor, to)) return;
      if (jumps[to] == further) continue;
      jumps[to] = further;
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
