#pragma once

/// The vector kernels: a few loops over arrays of bits, compiled once for each instruction set.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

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

/// One way to move: the cell with index `i` takes the value of cell `i + distance`, if `i` is in
/// the mask. A move shape is a list of these.
struct Shift {
  int distance = 0;
  const Word* mask = nullptr;
};

struct BitKernels {
  std::string_view name;

  /// out = base | (in moved by each shift), over the range. `out` may be `base`, but not `in`.
  /// `in` must be readable as far beyond the range as the shifts reach, and one word more.
  void (*spread)(const Word* in, std::span<const Shift> shifts, const Word* base, Word* out,
                 WordRange range);
  /// out = first & second, and so on below, over `count` words. `out` may be either input.
  void (*intersect)(const Word* first, const Word* second, Word* out, int count);
  void (*unite)(const Word* first, const Word* second, Word* out, int count);
  void (*subtract)(const Word* first, const Word* second, Word* out, int count);
  /// The smallest part of the range outside which the set is empty.
  WordRange (*extent)(const Word* set, WordRange range);
  std::uint64_t (*count)(const Word* set, int count);
};

/// Every compiled version that this processor can run, the fastest first.
std::span<const BitKernels> supported_kernels();

/// The version in use: the fastest, unless use_kernels() chose another.
const BitKernels& kernels();

/// Lets tests run the solvers on each version. Not to be called while a solver runs.
void use_kernels(const BitKernels& chosen);

}  // namespace catmouse
