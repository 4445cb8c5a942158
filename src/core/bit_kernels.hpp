#pragma once

/// The vector kernels: a few loops over arrays of bits, compiled once for each instruction set.

#include <cstddef>
#include <cstdint>

namespace catmouse {

using Word = std::uint64_t;
inline constexpr int word_bits = 64;

/// The words of the widest vector. Kernels take whole blocks, and so need no scalar tails.
inline constexpr int block_words = 4;

/// A run of words within a set. Both ends are multiples of block_words.
struct WordRange {
  int begin = 0;
  int end = 0;

  bool empty() const { return begin >= end; }
  int size() const { return end - begin; }
};

/// A move of a fixed length along a line, in either direction, between cells in reading order.
struct Stride {
  /// The difference between the two cells' indices: 1 or more.
  int distance = 0;
  /// The cells that can move up by that distance, and those that can move down by it.
  const Word* can_rise = nullptr;
  const Word* can_fall = nullptr;
};

struct BitKernels {
  /// Over the range, `out` gets the cells that are in `in` or one stride from it. `in` must be
  /// readable for the stride's distance and one more word on both sides, and may not be `out`.
  void (*spread)(const Word* in, Stride stride, Word* out, WordRange range);
  /// out = first & second, and so on below, over `count` words. `out` may be either input.
  void (*intersect)(const Word* first, const Word* second, Word* out, int count);
  void (*unite)(const Word* first, const Word* second, Word* out, int count);
  void (*subtract)(const Word* first, const Word* second, Word* out, int count);
  /// The smallest part of the range outside which the set is empty.
  WordRange (*extent)(const Word* set, WordRange range);
  std::uint64_t (*count)(const Word* set, int count);
};

/// The version for the target in use.
const BitKernels& kernels();

}  // namespace catmouse
