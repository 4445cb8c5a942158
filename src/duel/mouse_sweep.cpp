#include "duel/mouse_sweep.hpp"

#include <algorithm>

namespace catmouse::duel {
namespace {

void prefetch(const Word* set, WordRange range) {
  constexpr int line_words = 8;
  for (int word = range.begin; word < range.end; word += line_words) {
    __builtin_prefetch(set + word, 0, 2);
  }
}

}  // namespace

MouseSweep::Worker::Worker(const JumpStrides& strides, const MouseCells& cells, Budget& budget)
    : dilator(strides, budget),
      scratch(2, strides.words(), budget),
      nearby(cells.most_neighbours() + 1),
      pools{WordPool(strides.words(), budget), WordPool(strides.words(), budget)} {}

MouseSweep::MouseSweep(const Arena& arena, const MouseCells& cells, Side to_move, Budget& budget)
    : cells_(cells),
      to_move_(to_move),
      cat_keeps_up_(arena.cat_jump >= arena.mouse_jump),
      budget_(budget),
      strides_(arena.grid, arena.cat_jump, budget),
      held_(cells.count(), strides_.words(), budget),
      started_(cells.count(), 0, budget),
      threats_(cells.count(), budget),
      next_threats_(cells.count(), budget),
      candidates_(cells.count(), strides_.words(), budget),
      food_(cells.row_of(arena.food).value()) {
  for (int worker = 0; worker < candidates_.workers(); ++worker) {
    workers_.emplace_back(strides_, cells, budget);
  }
  Word* food_alone = workers_.front().pools[0].take(strides_.words());
  std::fill_n(food_alone, strides_.words(), 0);
  insert(food_alone, cells.cell_index(food_));
  threats_[index_of(food_)] = {food_alone, {0, strides_.words()}};
  changed_ = {food_};
  candidates_.add(food_);
  candidates_.retire();
}

bool MouseSweep::advance(const Observer& observe) {
  ++level_;
  budget_.check({"mouse cells reached", rows_started_, cells_.count()});
  list_candidates();
  for (Worker& worker : workers_) worker.pools[level_ % 2].reset();
  candidates_.run([&](MouseRow row, int thread) { update(row, thread, observe); });

  for (const MouseRow row : changed_) threats_[index_of(row)] = {};
  threats_.swap(next_threats_);
  changed_.resize(candidates_.rows().size());
  std::size_t count = 0;
  for (const MouseRow row : candidates_.rows()) {
    changed_[count] = row;
    count += threats_[index_of(row)].words != nullptr ? 1 : 0;
  }
  changed_.resize(count);
  for (const MouseRow row : changed_)
    rows_started_ += 1 - std::exchange(started_[index_of(row)], 1);
  return !changed_.empty();
}

/// Staying never makes a win faster, since the cat can stay too, so only neighbours can change.
void MouseSweep::list_candidates() {
  if (cat_keeps_up_) {
    candidates_.retire();
  } else {
    candidates_.clear();
  }
  for (const MouseRow row : changed_) {
    cells_.for_each_try(row, [&](MouseRow to, bool legal) { candidates_.add(to, legal); });
  }
}

/// Writes the cells that leave a row's held set at this level to the worker's first scratch set,
/// and returns their extent.
WordRange MouseSweep::find_wins(MouseRow row, Worker& worker) const {
  const SetPart* const threats = threats_.data();
  SetPart* end = worker.nearby.data();
  cells_.for_each_try(row, [&](MouseRow to, bool legal) {
    const SetPart& threat = threats[index_of(to)];
    *end = threat;
    end += static_cast<int>(legal) & static_cast<int>(threat.words != nullptr);
  });
  const std::span<const SetPart> nearby(worker.nearby.data(), end);
  WordRange touched{strides_.words(), 0};
  for (const auto& [words, range] : nearby) {
    touched = {std::min(touched.begin, range.begin), std::max(touched.end, range.end)};
  }
  // The row has usually left the cache, and can come back while the threats are read.
  prefetch(held_[index_of(row)], touched);
  return kernels_.missing(held(row), nearby, cells_.cell_index(row), touched, worker.scratch[0]);
}

void MouseSweep::update(MouseRow row, int thread, const Observer& observe) {
  Worker& worker = workers_[thread];
  const Word* won = worker.scratch[0];
  const WordRange range = find_wins(row, worker);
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

std::span<const Word> MouseSweep::reported(MouseRow row) {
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
