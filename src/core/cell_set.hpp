#pragma once

/// Sets of cells as arrays of words, in reading order with no gaps between rows:
///
///     a 3x5 board     0  1  2  3  4        word 0:  ... 14 13 ... 2 1 0
///                     5  6  7  8  9
///                    10 11 12 13 14
///
/// A step east is a shift by one bit, and a step south a shift by the board's width.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>

#include "core/bit_kernels.hpp"
#include "core/budget.hpp"

namespace catmouse {

/// The words that hold that many bits, in whole blocks.
constexpr int words_for(int bits) {
  constexpr int block_bits = block_words * word_bits;
  return (bits + block_bits - 1) / block_bits * block_words;
}

constexpr Word bit_of(int index) { return Word{1} << (index % word_bits); }
inline bool contains(const Word* set, int index) {
  return (set[index / word_bits] & bit_of(index)) != 0;
}
inline void insert(Word* set, int index) { set[index / word_bits] |= bit_of(index); }

/// Calls `visit` with the place of each bit of a word, lowest first.
template <typename Visit>
void for_each_bit(Word word, Visit visit) {
  for (; word != 0; word &= word - 1) visit(std::countr_zero(word));
}

/// The smallest range that holds both.
inline WordRange hull(WordRange first, WordRange second) {
  if (first.empty()) return second;
  if (second.empty()) return first;
  return {std::min(first.begin, second.begin), std::max(first.end, second.end)};
}

inline void copy_words(const Word* from, Word* to, WordRange range) {
  std::copy_n(from + range.begin, range.size(), to + range.begin);
}

/// Many sets of one size, side by side and charged to a budget. They start uninitialised, so that
/// the machine need only provide the pages that come to be used.
class SetTable {
 public:
  SetTable(std::size_t sets, int words, Budget& budget);

  static std::uint64_t bytes_for(std::size_t sets, int words) {
    return std::uint64_t{sizeof(Word)} * sets * words;
  }

  Word* operator[](std::size_t set) { return first_ + set * words_; }
  const Word* operator[](std::size_t set) const { return first_ + set * words_; }

 private:
  MemoryClaim claim_;
  std::size_t words_;
  std::unique_ptr<Word[]> storage_;
  Word* first_;
};

}  // namespace catmouse
