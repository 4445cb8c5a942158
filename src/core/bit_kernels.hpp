#pragma once

/// The vector kernels: a few loops over arrays of bits, compiled once for each instruction set.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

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

/// The words that the widest vectors hold in half of their registers.
inline constexpr int sheet_words = 8 * block_words;

/// The smallest range of whole sheets that holds a range, in a set whose last sheet may be short.
inline WordRange whole_sheets(WordRange range, int set_words) {
  const int end = (range.end + sheet_words - 1) / sheet_words * sheet_words;
  return {range.begin / sheet_words * sheet_words, std::min(end, set_words)};
}

/// Some whole sheets of a set: `words[0]` is the first of the range.
struct SetPart {
  const Word* words = nullptr;
  WordRange range;
};

/// The intersection of a set with some parts of others, each of which counts only over its range.
struct Narrowing {
  const Word* set;
  std::span<const SetPart> parts;
  /// Cells that stay in the set whatever the parts say.
  const Word* spared;
  /// Where the result goes, which may be the set itself, and where the cells that left it go.
  Word* kept;
  Word* lost;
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
  /// Writes one range of the cells that are in `in` or one of the strides from it, starting at
  /// `out[0]`. There must be a stride. `in` must be readable for its distance and one more word on
  /// both sides, and may not be `out`.
  void (*spread)(const Word* in, std::span<const Stride> strides, WordRange range, Word* out);
  /// Works over a range of whole sheets, and returns the extent of the cells lost, outside which
  /// `lost` may hold anything.
  WordRange (*narrow)(const Narrowing& narrowing, WordRange range);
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
