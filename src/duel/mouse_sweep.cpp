#include "duel/mouse_sweep.hpp"

#include <algorithm>

namespace catmouse::duel {
namespace {

/// The processor sees for itself that a longer run of words is coming.
void prefetch_start(const Word* set, int words) {
  constexpr int line_words = 8;
  for (int word = 0; word < std::min(words, 2 * sheet_words); word += line_words) {
    __builtin_prefetch(set + word);
  }
}

}  // namespace

MouseSweep::Worker::Worker(const JumpStrides& strides, const MouseCells& cells, Budget& budget)
    : dilator(strides, budget),
      scratch(2, strides.words(), budget),
      own_cell(1, strides.words(), budget),
      nearby(cells.most_neighbours() + 1),
      pools{WordPool(strides.words(), budget), WordPool(strides.words(), budget)} {
  std::fill_n(own_cell[0], strides.words(), 0);
}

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

/// Moves the cells that leave a row's held set at this level to the worker's first scratch set,
/// and returns their extent.
WordRange MouseSweep::take_wins(MouseRow row, Worker& worker) {
  const int cell = cells_.cell_index(row);
  Word& own_word = worker.own_cell[0][cell / word_bits];
  own_word = bit_of(cell);
  const SetPart* const threats = threats_.data();
  SetPart* end = worker.nearby.data();
  cells_.for_each_try(row, [&](MouseRow to, bool legal) {
    const SetPart& threat = threats[index_of(to)];
    *end = threat;
    end += static_cast<int>(legal) & static_cast<int>(threat.words != nullptr);
  });
  const std::span<const SetPart> nearby(worker.nearby.data(), end);
  WordRange touched{0, strides_.words()};
  if (started_[index_of(row)] == 0) {
    // Rows start in about the order of their numbers.
    prefetch_start(held_[std::min(index_of(row) + 2, cells_.count() - 1)], strides_.words());
  } else if (strides_.words() > 2 * sheet_words) {
    touched = {};
    for (const SetPart& threat : nearby) touched = hull(touched, threat.range);
  }
  const WordRange won = kernels_.narrow(
      {held(row), nearby, worker.own_cell[0], held_[index_of(row)], worker.scratch[0]}, touched);
  own_word = 0;
  return won;
}

void MouseSweep::update(MouseRow row, int thread, const Observer& observe) {
  Worker& worker = workers_[thread];
  const WordRange won = take_wins(row, worker);
  if (won.empty()) return;

  const WordRange reach = whole_sheets(strides_.around(won), strides_.words());
  Word* threat = worker.pools[level_ % 2].take(reach.size());
  worker.dilator.dilate(held_[index_of(row)], reach, threat);
  next_threats_[index_of(row)] = {threat, reach};

  if (to_move_ == Side::mouse) return observe({row, level_, worker.scratch[0], won, thread});
  const WordRange eased = ease(won, {threat, reach}, worker);
  if (!eased.empty()) observe({row, level_, worker.scratch[1], eased, thread});
}

/// With the cat to move, the mouse wins against the cells that have left the threat. Writes those
/// to the worker's second scratch set, given the wins in its first, and returns their extent.
WordRange MouseSweep::ease(WordRange won, SetPart threat, Worker& worker) const {
  Word* const wins = worker.scratch[0];
  const WordRange read = strides_.around(threat.range);
  std::fill(wins + read.begin, wins + won.begin, 0);
  std::fill(wins + won.end, wins + read.end, 0);
  Word* const eased = worker.scratch[1] + threat.range.begin;
  worker.dilator.dilate(wins, threat.range, eased);
  kernels_.subtract(eased, threat.words, eased, threat.range.size());
  return kernels_.extent(worker.scratch[1], threat.range);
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
