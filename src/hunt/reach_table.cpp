#include "hunt/reach_table.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/geometry.hpp"

namespace catmouse::hunt {

std::uint64_t ReachTable::Set::word_at(int row, int word) const {
  const bool inside = row >= top && row < top + rows && word >= left && word < left + width;
  return inside ? words[(row - top) * width + word - left] : 0;
}

ReachTable::ReachTable(Size size, std::span<const Offset> leaps, bool may_pass, Budget& budget)
    : size_(size),
      leaps_(leaps.begin(), leaps.end()),
      budget_(budget),
      rests_(empty_set({0, 0}, {size.rows - 1, size.cols - 1})),
      numbers_(budget),
      histories_(budget),
      most_bytes_(std::min<std::uint64_t>(budget.room() / 2, 1U << 30U) / budget.threads()) {
  Set board = rests_;
  std::ranges::fill(board.words, ~std::uint64_t{0});
  clip(board);
  for (const Offset leap : leaps_) {
    least_ = {std::min(least_.rows, leap.rows), std::min(least_.cols, leap.cols)};
    most_ = {std::max(most_.rows, leap.rows), std::max(most_.cols, leap.cols)};
    if (!may_pass) add_shifted(board, leap * -1, rests_);
  }
  for (std::uint64_t& word : rests_.words) word = ~word;
}

bool ReachTable::reaches(Cell from, Cell to, int moves) {
  const auto within = [&](int gap, std::int64_t least, std::int64_t most) {
    return least * moves <= gap && gap <= most * moves;
  };
  if (moves < 0 || !within(to.row - from.row, least_.rows, most_.rows) ||
      !within(to.col - from.col, least_.cols, most_.cols)) {
    return false;
  }
  History& history = history_of(from);
  while (history.period == 0 && moves >= std::ssize(history.sets)) extend(from, history);
  if (const int known = static_cast<int>(history.sets.size()); moves >= known) {
    moves = known - history.period + (moves - known) % history.period;
  }
  return (history.sets[moves].word_at(to.row, to.col / 64) >> (to.col % 64) & 1U) != 0;
}

ReachTable::Set ReachTable::empty_set(Cell first, Cell last) const {
  const int top = std::max(first.row, 0);
  const int rows = std::min(last.row, size_.rows - 1) - top + 1;
  const int left = std::max(first.col, 0) / 64;
  const int width = std::min(last.col, size_.cols - 1) / 64 - left + 1;
  const auto words = static_cast<std::size_t>(rows) * width;
  return {top, rows, left, width, 0, BudgetVector<std::uint64_t>(words, budget_)};
}

void ReachTable::add_shifted(const Set& from, Offset offset, Set& to) {
  const int words = offset.cols >> 6;
  const int bits = offset.cols & 63;
  const int first = std::max(to.top, from.top + offset.rows);
  const int end = std::min(to.top + to.rows, from.top + from.rows + offset.rows);
  for (int row = first; row < end; ++row) {
    std::uint64_t before = from.word_at(row - offset.rows, to.left - words - 1);
    for (int word = 0; word < to.width; ++word) {
      const std::uint64_t here = from.word_at(row - offset.rows, to.left + word - words);
      to.words[(row - to.top) * to.width + word] |= here << bits | before >> 1U >> (63 - bits);
      before = here;
    }
  }
}

/// Clears the bits past the board's last column.
void ReachTable::clip(Set& set) const {
  const int past = 64 * (set.left + set.width) - size_.cols;
  if (past <= 0) return;
  for (int row = 1; row <= set.rows; ++row) {
    set.words[row * set.width - 1] &= ~std::uint64_t{0} >> past;
  }
}

ReachTable::History& ReachTable::history_of(Cell start) {
  if (const int* number = numbers_.find(start)) return histories_[*number];
  // A large board has too many starts to keep, and one that is forgotten can be worked out again.
  if (bytes_ > most_bytes_) {
    numbers_.clear();
    histories_.clear();
    bytes_ = 0;
  }
  Set alone = empty_set(start, start);
  alone.words[0] = std::uint64_t{1} << (start.col % 64);
  histories_.push_back({BudgetVector<Set>(1, alone, budget_)});
  numbers_.find_or_add(start, static_cast<int>(histories_.size()) - 1);
  return histories_.back();
}

void ReachTable::extend(Cell start, History& history) {
  const Set& last = history.sets.back();
  const int moves = static_cast<int>(history.sets.size());
  if (moves % 64 == 0 || last.words.size() > 1024) budget_.check();

  Set next = empty_set(start + least_ * moves, start + most_ * moves);
  add_shifted(last, {}, next);
  for (int row = 0; row < next.rows; ++row) {
    for (int word = 0; word < next.width; ++word) {
      next.words[row * next.width + word] &= rests_.word_at(next.top + row, next.left + word);
    }
  }
  for (const Offset leap : leaps_) add_shifted(last, leap, next);
  clip(next);
  for (const std::uint64_t word : next.words)
    next.checksum = std::rotl(next.checksum, 7) * 5 + word;

  const auto earlier = std::ranges::find(history.sets, next);
  history.period = static_cast<int>(history.sets.end() - earlier);
  if (history.period != 0) return;
  bytes_ += 2 * sizeof next + next.words.size() * sizeof(std::uint64_t);
  history.sets.push_back(std::move(next));
}

}  // namespace catmouse::hunt
