#include "core/dilator.hpp"

#include <utility>

namespace catmouse {
namespace {

/// No jump is longer than the board.
int usable(int jump, int side) { return std::min(jump, side - 1); }

/// Up to here, a stride for each length of jump takes no more strides than doubling does.
constexpr int longest_direct = 2;

std::vector<int> stride_lengths(int jump, int side) {
  std::vector<int> lengths;
  for (int covered = 0; covered < usable(jump, side);) {
    const int gain = next_stride(covered, usable(jump, side));
    covered += gain;
    lengths.push_back(jump <= longest_direct ? covered : gain);
  }
  return lengths;
}

std::size_t mask_count(Size size, int jump) {
  return 1 + 2 * (stride_lengths(jump, size.cols).size() + stride_lengths(jump, size.rows).size());
}

/// The word that starts at any bit of a set, which has no cells beyond its ends.
Word word_from(std::span<const Word> set, int bit) {
  const int offset = bit & (word_bits - 1);
  const int first = (bit - offset) / word_bits;
  const auto at = [&](int word) { return word >= 0 && word < std::ssize(set) ? set[word] : 0; };
  return at(first) >> offset | at(first + 1) << 1U << (word_bits - 1 - offset);
}

/// Marks both ends of every stretch of floor that is `length` steps long, going east or south.
void mark_stride(const Grid& grid, Offset step, int length, Word* can_rise, Word* can_fall) {
  const Size size = grid.size();
  const int distance = size.index_of({step.rows, step.cols});
  const int words = static_cast<int>(grid.floor_bits().size());
  const std::span<const Word> starts(can_rise, words);
  std::ranges::copy(grid.floor_bits(), can_rise);
  for (int covered = 0; covered < length;) {
    const int gain = next_stride(covered, length);
    for (int word = 0; word < words; ++word) {
      can_rise[word] &= word_from(starts, word * word_bits + gain * distance);
    }
    covered += gain;
  }
  // A stretch may not run on into the next row.
  for (int row = 0; row < size.rows; ++row) {
    for (int col = size.cols - length * step.cols; col < size.cols; ++col) {
      const int index = size.index_of({row, col});
      can_rise[index / word_bits] &= ~bit_of(index);
    }
  }
  for (int word = 0; word < words; ++word) {
    can_fall[word] = word_from(starts, word * word_bits - length * distance);
  }
}

}  // namespace

JumpStrides::JumpStrides(const Grid& grid, int jump, Budget& budget)
    : words_(words_for(grid.size().cell_count())),
      masks_(mask_count(grid.size(), jump), words_, budget) {
  const Size size = grid.size();
  std::fill_n(masks_[0], mask_count(size, jump) * words_, 0);
  std::ranges::copy(grid.floor_bits(), masks_[0]);
  std::size_t masks_used = 1;
  for (const Offset step : {Offset{0, 1}, Offset{1, 0}}) {
    const int side = step.rows == 0 ? size.cols : size.rows;
    const int step_distance = size.index_of({step.rows, step.cols});
    reach_words_ = std::max(reach_words_, words_for(usable(jump, side) * step_distance));
    for (const int length : stride_lengths(jump, side)) {
      budget.check();
      Word* can_rise = masks_[masks_used++];
      Word* can_fall = masks_[masks_used++];
      mark_stride(grid, step, length, can_rise, can_fall);
      std::vector<Stride>& strides = jump <= longest_direct ? direct_ : lines_.at(step.rows);
      strides.push_back({length * step_distance, can_rise, can_fall});
    }
  }
}

Dilator::Dilator(const JumpStrides& strides, Budget& budget)
    : strides_(strides),
      margin_(strides.reach_words_ + block_words),
      buffers_(4, strides.words() + 2 * margin_, budget) {
  std::fill_n(buffers_[0], 4 * (strides.words() + 2 * margin_), 0);
}

void Dilator::dilate(const Word* set, WordRange range, Word* out) {
  // Stale words outside `needed` seep inward, but by no more than one move, so not into the range.
  const WordRange needed = strides_.around(range);
  Word* const original = buffer(0);
  copy_words(set, original, needed);
  if (!strides_.direct_.empty()) return kernels_.spread(original, strides_.direct_, range, out);
  Word* spare = buffer(1);
  std::array<const Word*, 2> results{};
  for (int line = 0; line < 2; ++line) {
    const Word* latest = original;
    Word* next = line == 0 ? buffer(2) : buffer(3);
    for (const Stride& stride : strides_.lines_[line]) {
      kernels_.spread(latest, {&stride, 1}, needed, next + needed.begin);
      latest = next;
      std::swap(next, spare);
    }
    // `spare` now holds this line's result, and the other buffer is free.
    spare = next;
    results[line] = latest + range.begin;
  }
  kernels_.unite(results[0], results[1], out, range.size());
}

}  // namespace catmouse
