#include "duel/cat_sweep.hpp"

#include <algorithm>

namespace catmouse::duel {

CatSweep::CatSweep(const Arena& arena, const MouseCells& cells, Budget& budget)
    : size_(arena.grid.size()),
      cells_(cells),
      budget_(budget),
      strides_(arena.grid, arena.cat_jump, budget),
      won_(cells.count(), strides_.words(), budget),
      threats_(cells.count(), strides_.words(), budget),
      fresh_(cells.count(), budget),
      next_fresh_(cells.count(), budget),
      log_(cells.count(), strides_.words(), budget),
      changed_(cells.count(), strides_.words(), budget),
      candidates_(cells.count(), strides_.words(), budget),
      food_(cells.row_of(arena.food)) {
  for (int worker = 0; worker < candidates_.workers(); ++worker) {
    workers_.emplace_back(strides_, budget);
  }
  for (std::size_t row = 0; row < cells.count(); ++row) changed_.add(static_cast<Row>(row));
  changed_.run([&](Row row, int) { start_row(row, size_.index_of(arena.food)); });
}

void CatSweep::start_row(Row row, int food_index) {
  Word* won = won_[index_of(row)];
  std::fill_n(won, strides_.words(), 0);
  insert(won, cells_.cell_index(row));
  insert(won, food_index);
  fresh_[index_of(row)] = {0, strides_.words()};
}

bool CatSweep::advance() {
  budget_.check({"cat moves searched", static_cast<std::uint64_t>(level_++)});
  changed_.run([&](Row row, int worker) { update_threat(row, workers_[worker]); });
  candidates_.clear();
  for (const Row row : changed_.rows()) {
    candidates_.add(row);
    cells_.for_each_neighbour(row, [&](Row neighbour) { candidates_.add(neighbour); });
  }
  candidates_.run([&](Row row, int thread) { update_wins(row, thread); });

  for (const Row row : changed_.rows()) fresh_[index_of(row)] = {};
  fresh_.swap(next_fresh_);
  changed_.clear();
  for (const Row row : candidates_.rows()) {
    if (!fresh_[index_of(row)].empty()) changed_.add(row);
  }
  return !changed_.rows().empty();
}

void CatSweep::update_threat(Row row, Worker& worker) {
  const WordRange range = fresh_[index_of(row)];
  // The cat gets no move after the mouse has reached the food.
  if (row == food_) return copy_words(won_[index_of(row)], threats_[index_of(row)], range);
  worker.dilator.dilate(won_[index_of(row)], range, threats_[index_of(row)] + range.begin);
}

void CatSweep::update_wins(Row row, int thread) {
  WordRange range = fresh_[index_of(row)];
  cells_.for_each_neighbour(row, [&](Row to) { range = hull(range, fresh_[index_of(to)]); });
  Word* won = won_[index_of(row)];
  Word* added = workers_[thread].scratch[0];
  kernels_.subtract(threats_[index_of(row)] + range.begin, won + range.begin, added + range.begin,
                    range.size());
  range = kernels_.extent(added, range);
  cells_.for_each_neighbour(row, [&](Row to) {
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
  const Row row = cells_.row_of(mouse).value();
  if (!contains(won_[index_of(row)], size_.index_of(cat))) return std::nullopt;
  return log_.level_of(row, size_.index_of(cat));
}

}  // namespace catmouse::duel
