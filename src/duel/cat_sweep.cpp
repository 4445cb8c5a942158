#include "duel/cat_sweep.hpp"

#include <algorithm>

namespace catmouse::duel {

CatSweep::CatSweep(const Arena& arena, const MouseCells& cells, Budget& budget)
    : size_(arena.grid.size()),
      food_index_(size_.index_of(arena.food)),
      cells_(cells),
      budget_(budget),
      strides_(arena.grid, arena.cat_jump, budget),
      won_(cells.count(), strides_.words(), budget),
      threats_(cells.count(), strides_.words(), budget),
      fresh_(cells.count(), budget),
      next_fresh_(cells.count(), budget),
      log_(cells.count(), strides_.words(), budget),
      changed_(cells.count(), strides_.words(), budget),
      candidates_(cells.count(), strides_.words(), budget) {
  for (int worker = 0; worker < candidates_.workers(); ++worker) {
    workers_.emplace_back(strides_, budget);
  }
  for (std::size_t row = 0; row < cells.count(); ++row) changed_.add(static_cast<MouseRow>(row));
  changed_.run([&](MouseRow row, int) { start_row(row); });
}

void CatSweep::start_row(MouseRow row) {
  Word* won = won_[index_of(row)];
  std::fill_n(won, strides_.words(), 0);
  insert(won, cells_.cell_index(row));
  insert(won, food_index_);
  fresh_[index_of(row)] = {0, strides_.words()};
}

bool CatSweep::advance() {
  budget_.check({"cat moves searched", static_cast<std::uint64_t>(level_++)});
  changed_.run([&](MouseRow row, int worker) { update_threat(row, workers_[worker]); });
  candidates_.clear();
  for (const MouseRow row : changed_.rows()) {
    candidates_.add(row);
    cells_.for_each_neighbour(row, [&](MouseRow neighbour) { candidates_.add(neighbour); });
  }
  candidates_.run([&](MouseRow row, int thread) { update_wins(row, thread); });

  for (const MouseRow row : changed_.rows()) fresh_[index_of(row)] = {};
  fresh_.swap(next_fresh_);
  changed_.clear();
  for (const MouseRow row : candidates_.rows()) {
    if (!fresh_[index_of(row)].empty()) changed_.add(row);
  }
  return !changed_.rows().empty();
}

void CatSweep::update_threat(MouseRow row, Worker& worker) {
  const WordRange range = fresh_[index_of(row)];
  // The cat gets no move after the mouse has reached the food.
  if (cells_.cell_index(row) == food_index_) {
    return copy_words(won_[index_of(row)], threats_[index_of(row)], range);
  }
  worker.dilator.dilate(won_[index_of(row)], range, threats_[index_of(row)] + range.begin);
}

void CatSweep::update_wins(MouseRow row, int thread) {
  WordRange range = fresh_[index_of(row)];
  cells_.for_each_neighbour(row, [&](MouseRow to) { range = hull(range, fresh_[index_of(to)]); });
  Word* won = won_[index_of(row)];
  Word* added = workers_[thread].scratch[0];
  kernels_.subtract(threats_[index_of(row)] + range.begin, won + range.begin, added + range.begin,
                    range.size());
  range = kernels_.extent(added, range);
  cells_.for_each_neighbour(row, [&](MouseRow to) {
    kernels_.intersect(added + range.begin, threats_[index_of(to)] + range.begin,
                       added + range.begin, range.size());
  });
  range = kernels_.extent(added, range);
  if (range.empty()) return;
  kernels_.unite(won + range.begin, added + range.begin, won + range.begin, range.size());
  log_.record({row, level_, added, range, thread});
  next_fresh_[index_of(row)] = strides_.around(range);
}

std::optional<int> CatSweep::moves_to_win(Cell mouse, Cell cat) const {
  const MouseRow row = cells_.row_of(mouse).value();
  if (!contains(won_[index_of(row)], size_.index_of(cat))) return std::nullopt;
  return log_.level_of(row, size_.index_of(cat));
}

void CatSweep::write_moves(Cell mouse, std::span<int> moves) const {
  const MouseRow row = cells_.row_of(mouse).value();
  log_.write_levels(row, {won_[index_of(row)], static_cast<std::size_t>(strides_.words())}, moves);
  moves[size_.index_of(mouse)] = moves[food_index_] = 0;
}

}  // namespace catmouse::duel
