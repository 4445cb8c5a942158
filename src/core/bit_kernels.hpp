#pragma once

/// The vector kernels: a few loops over arrays of bits, compiled once for each instruction set.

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

/// Some words of a set: `words[0]` is the first of the range.
struct SetPart {
  const Word* words = nullptr;
  WordRange range;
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
  /// Over a range that holds every part, `out` gets the cells of the set that some part has the
  /// word for but lacks, other than the cell `spared`. Returns their extent.
  WordRange (*missing)(const Word* set, std::span<const SetPart> parts, int spared, WordRange range,
                       Word* out);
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
