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
    const Lengths& lengths = lengths_by_jump[std::min(jump, longest)];
    east_.mark(floor & floor >> 1U & ~last_column[cols], 1, lengths);
    south_.mark(floor & floor >> cols, cols, lengths);
  }

  /// The cells that are in the set or one jump from it.
  Word dilate(Word set) const { return east_.spread(set) | south_.spread(set); }

 private:
  static constexpr int longest = 7;

  /// Three strides cover the longest jump. The first is 1, and one of length 0 does nothing.
  struct Lengths {
    int second;
    int third;
  };

  static constexpr std::array<Lengths, longest + 1> lengths_by_jump = [] {
    std::array<Lengths, longest + 1> by_jump{};
    for (int jump = 1; jump <= longest; ++jump) {
      const int second = next_stride(1, jump);
      by_jump[jump] = {second, next_stride(1 + second, jump)};
    }
    return by_jump;
  }();

  static constexpr std::array<Word, 9> last_column = [] {
    std::array<Word, 9> by_width{};
    for (int cols = 1; cols <= 8; ++cols) {
      for (int index = cols - 1; index < word_bits; index += cols) by_width[cols] |= bit_of(index);
    }
    return by_width;
  }();

  class Line {
   public:
    void mark(Word can_step, int step, Lengths lengths) {
      const Word two = can_step & can_step >> step;
      const std::array<Word, 5> by_length{0, can_step, two, two & two >> step,
                                          two & two >> 2 * step};
      distances_ = {step, lengths.second * step, lengths.third * step};
      can_rise_ = {can_step, by_length[lengths.second], by_length[lengths.third]};
    }

    Word spread(Word set) const {
      for (std::size_t stride = 0; stride < can_rise_.size(); ++stride) {
        const Word can_rise = can_rise_[stride];
        set |= (set >> distances_[stride] & can_rise) | (set & can_rise) << distances_[stride];
      }
      return set;
    }

   private:
    std::array<int, 3> distances_;
    std::array<Word, 3> can_rise_;
  };

  Line east_;
  Line south_;
};

}  // namespace catmouse::duel
