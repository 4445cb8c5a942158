#include "duel/mouse_sweep.hpp"

#include <algorithm>

namespace catmouse::duel {

MouseSweep::Worker::Worker(const JumpStrides& strides, Budget& budget)
    : dilator(strides, budget),
      scratch(2, strides.words(), budget),
      pools{WordPool(strides.words(), budget), WordPool(strides.words(), budget)} {}

MouseSweep::MouseSweep(const Arena& arena, const MouseCells& cells, Side to_move, Budget& budget)
    : cells_(cells),
      to_move_(to_move),
      budget_(budget),
      strides_(arena.grid, arena.cat_jump, budget),
      held_(cells.count(), strides_.words(), budget),
      started_(cells.count(), 0, budget),
      threats_(cells.count(), budget),
      next_threats_(cells.count(), budget),
      candidates_(cells.count(), strides_.words(), budget),
      food_(cells.row_of(arena.food).value()) {
  for (int worker = 0; worker < candidates_.workers(); ++worker) {
    workers_.emplace_back(strides_, budget);
  }
  Word* food_alone = workers_.front().pools[0].take(strides_.words());
  std::fill_n(food_alone, strides_.words(), 0);
  insert(food_alone, cells.cell_index(food_));
  threats_[index_of(food_)] = {food_alone, {0, strides_.words()}};
  changed_ = {food_};
}

bool MouseSweep::advance(const Observer& observe) {
  ++level_;
  budget_.check({"mouse cells reached", rows_started_, cells_.count()});
  list_candidates();
  for (Worker& worker : workers_) worker.pools[level_ % 2].reset();
  candidates_.run([&](Row row, int thread) { update(row, thread, observe); });

  for (const Row row : changed_) threats_[index_of(row)] = {};
  threats_.swap(next_threats_);
  changed_.clear();
  for (const Row row : candidates_.rows()) {
    if (threats_[index_of(row)].words == nullptr) continue;
    changed_.push_back(row);
    if (std::exchange(started_[index_of(row)], 1) == 0) ++rows_started_;
  }
  return !changed_.empty();
}

/// Staying never makes a win faster, since the cat can stay too, so only neighbours can change.
void MouseSweep::list_candidates() {
  candidates_.clear();
  for (const Row row : changed_) {
    cells_.for_each_neighbour(row, [&](Row neighbour) {
      if (neighbour != food_) candidates_.add(neighbour);
    });
  }
}

/// Writes the cells that leave a row's held set at this level, and returns their extent.
WordRange MouseSweep::find_wins(Row row, Word* won) const {
  WordRange touched;
  cells_.for_each_neighbour(row,
                            [&](Row to) { touched = hull(touched, threats_[index_of(to)].range); });
  const Word* before = held(row);
  copy_words(before, won, touched);
  cells_.for_each_neighbour(row, [&](Row to) {
    const auto [words, range] = threats_[index_of(to)];
    if (words != nullptr) {
      kernels_.intersect(won + range.begin, words, won + range.begin, range.size());
    }
  });
  insert(won, cells_.cell_index(row));
  kernels_.subtract(before + touched.begin, won + touched.begin, won + touched.begin,
                    touched.size());
  return kernels_.extent(won, touched);
}

void MouseSweep::update(Row row, int thread, const Observer& observe) {
  Worker& worker = workers_[thread];
  Word* won = worker.scratch[0];
  const WordRange range = find_wins(row, won);
  if (range.empty()) return;

  Word* now_held = held_[index_of(row)];
  if (started_[index_of(row)] == 0) copy_words(strides_.floor(), now_held, {0, strides_.words()});
  const WordRange reach = strides_.around(range);
  Word* eased = worker.scratch[1];
  if (to_move_ == Side::cat) worker.dilator.dilate(now_held, reach, eased + reach.begin);

  kernels_.subtract(now_held + range.begin, won + range.begin, now_held + range.begin,
                    range.size());
  Word* threat = worker.pools[level_ % 2].take(reach.size());
  worker.dilator.dilate(now_held, reach, threat);
  next_threats_[index_of(row)] = {threat, reach};

  if (to_move_ == Side::mouse) return observe({row, level_, won, range, thread});
  // With the cat to move, the mouse wins against the cells that have left the threat.
  kernels_.subtract(eased + reach.begin, threat, eased + reach.begin, reach.size());
  const WordRange extent = kernels_.extent(eased, reach);
  if (!extent.empty()) observe({row, level_, eased, extent, thread});
}

std::span<const Word> MouseSweep::reported(Row row) {
  Worker& worker = workers_.front();
  Word* cells = worker.scratch[0];
  const Word* lost = held(row);
  if (to_move_ == Side::cat) {
    worker.dilator.dilate(lost, {0, strides_.words()}, cells);
    lost = cells;
  }
  kernels_.subtract(strides_.floor(), lost, cells, strides_.words());
  return {cells, static_cast<std::size_t>(strides_.words())};
}

}  // namespace catmouse::duel
