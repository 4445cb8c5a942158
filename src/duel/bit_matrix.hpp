#pragma once

#include <algorithm>
#include <array>

#include "core/budget_allocator.hpp"
#include "core/cell_set.hpp"

namespace catmouse::duel {

/// Rows of bits, each in whole blocks. It starts with none set.
class BitMatrix {
 public:
  BitMatrix(int rows, int cols, Budget& budget)
      : rows_(rows), cols_(cols), bits_(offset_of(rows), 0, budget) {}

  int words() const { return words_for(cols_); }
  Word* operator[](int row) { return bits_.data() + offset_of(row); }
  const Word* operator[](int row) const { return bits_.data() + offset_of(row); }

  BitMatrix transposed() const {
    Budget& budget = bits_.get_allocator().budget();
    BitMatrix result(cols_, rows_, budget);
    for (int top = 0; top < rows_; top += word_bits) {
      budget.check();
      for (int left = 0; left < cols_; left += word_bits) {
        Square square{};
        for (int row = top; row < std::min(top + word_bits, rows_); ++row) {
          square[row - top] = (*this)[row][left / word_bits];
        }
        transpose<word_bits / 2>(square);
        for (int col = left; col < std::min(left + word_bits, cols_); ++col) {
          result[col][top / word_bits] = square[col - left];
        }
      }
    }
    return result;
  }

 private:
  using Square = std::array<Word, word_bits>;

  /// Swaps the two quarters off the diagonal of every square of twice that side, and so on down.
  template <int Side>
  static void transpose(Square& square) {
    constexpr Word low_halves = ~Word{0} / (bit_of(Side) + 1);
    for (int top = 0; top < word_bits; top += 2 * Side) {
      for (int row = top; row < top + Side; ++row) {
        const Word difference = (square[row] >> Side ^ square[row + Side]) & low_halves;
        square[row] ^= difference << Side;
        square[row + Side] ^= difference;
      }
    }
    if constexpr (Side > 1) transpose<Side / 2>(square);
  }

  std::size_t offset_of(int row) const { return static_cast<std::size_t>(row) * words(); }

  int rows_;
  int cols_;
  BudgetVector<Word> bits_;
};

}  // namespace catmouse::duel
