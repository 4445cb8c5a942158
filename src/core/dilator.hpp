#pragma once

#include <array>
#include <vector>

#include "catmouse/grid.hpp"
#include "core/cell_set.hpp"
#include "core/geometry.hpp"

namespace catmouse {

/// The stride to take next along a line when `covered` cells of a jump can be reached already.
/// The reach about doubles each time. A longer stride would have to pass through a cell behind the
/// start, which may be a wall.
constexpr int next_stride(int covered, int jump) { return std::min(covered + 1, jump - covered); }

/// Staying, or jumping along a row or a column of one grid without crossing a wall, as the strides
/// that the kernels take.
class JumpStrides {
 public:
  JumpStrides(const Grid& grid, int jump, Budget& budget);

  /// The length of a set of this grid's cells.
  int words() const { return words_; }
  const Word* floor() const { return masks_[0]; }
  /// The words that one move from the range can reach.
  WordRange around(WordRange range) const {
    return {std::max(0, range.begin - reach_words_), std::min(words_, range.end + reach_words_)};
  }

 private:
  friend class Dilator;

  int words_;
  int reach_words_ = 0;
  /// The floor, then two masks for each stride.
  SetTable masks_;
  /// A short jump is just one of these.
  std::vector<Stride> direct_;
  /// A longer one takes any of the strides of one line, in order.
  std::array<std::vector<Stride>, 2> lines_;
};

/// Grows sets of cells by one move. It holds scratch space, so each thread has its own.
class Dilator {
 public:
  Dilator(const JumpStrides& strides, Budget& budget);

  /// Writes one range of the cells that are in the set or one move from it.
  /// The range's first word goes to `out[0]`.
  void dilate(const Word* set, WordRange range, Word* out);

 private:
  /// A buffer with room on both sides for the kernels to read past its ends.
  Word* buffer(int number) { return buffers_[number] + margin_; }

  const JumpStrides& strides_;
  const BitKernels& kernels_ = kernels();
  int margin_;
  SetTable buffers_;
};

}  // namespace catmouse
