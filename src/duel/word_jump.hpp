#pragma once

#include <algorithm>
#include <array>

#include "catmouse/grid.hpp"
#include "core/dilator.hpp"

namespace catmouse::duel {

/// Whether a board's cells, and the strides of every jump on it, fit the one-word solver.
constexpr bool fits_one_word(Size size) { return size.rows <= 8 && size.cols <= 8; }

/// JumpStrides and Dilator for a board whose sets are one word: no loops, branches or allocation.
class WordJump {
 public:
  WordJump(const Grid& grid, int jump) {
    const int cols = grid.size().cols;
    const Word floor = grid.floor_bits().front();
    east_ = strides(floor & floor >> 1U & ~last_column[cols], 1, std::min(jump, longest));
    south_ = strides(floor & floor >> cols, cols, std::min(jump, longest));
  }

  /// The cells that are in the set or one jump from it.
  Word dilate(Word set) const { return spread(set, east_) | spread(set, south_); }

 private:
  static constexpr int longest = 7;

  struct WordStride {
    int distance;
    Word can_rise;
  };
  /// Strides of 1, 2 and 4 cover the longest jump. One of length 0 does nothing.
  using Line = std::array<WordStride, 3>;

  static constexpr std::array<Word, 9> last_column = [] {
    std::array<Word, 9> by_width{};
    for (int cols = 1; cols <= 8; ++cols) {
      for (int index = cols - 1; index < word_bits; index += cols) by_width[cols] |= bit_of(index);
    }
    return by_width;
  }();

  static Line strides(Word can_step, int step, int jump) {
    std::array<Word, 5> can_rise{0, can_step};
    for (int length = 2; length < 5; ++length) {
      can_rise[length] = can_step & can_rise[length - 1] >> step;
    }
    Line line{};
    int covered = 0;
    for (WordStride& stride : line) {
      const int length = next_stride(covered, jump);
      stride = {length * step, can_rise[length]};
      covered += length;
    }
    return line;
  }

  static Word spread(Word set, const Line& line) {
    for (const auto [distance, can_rise] : line) {
      set |= (set >> distance & can_rise) | (set & can_rise) << distance;
    }
    return set;
  }

  Line east_{};
  Line south_{};
};

}  // namespace catmouse::duel
