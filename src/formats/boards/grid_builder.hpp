#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "formats/boards/board.hpp"
#include "formats/text/text_reader.hpp"

namespace catmouse::formats {

/// Whether a letter is one of `.#MCF`, in either case.
inline bool is_cell(char letter) {
  static constexpr auto cells = [] {
    std::array<bool, 256> table{};
    for (const char cell : std::string_view(".#MCFmcf")) table[cell] = true;
    return table;
  }();
  return cells[static_cast<unsigned char>(letter)];
}

/// How many cells the text starts with.
inline std::size_t count_leading_cells(std::string_view text) {
  constexpr std::size_t group = 8;
  std::size_t count = 0;
  for (; count + group <= text.size() && is_cell(text[count]); count += group) {
    bool all_cells = true;
    for (std::size_t index = 1; index < group; ++index) all_cells &= is_cell(text[count + index]);
    if (!all_cells) break;
  }
  while (count < text.size() && is_cell(text[count])) ++count;
  return count;
}

/// Whether text is a row of cells, perhaps with a slip or two, rather than a word.
bool resembles_row(std::string_view text);

/// Checks rows of cells and makes them a board's grid and pieces. Its errors have no place.
class GridBuilder {
 public:
  explicit GridBuilder(ReadingMemory memory = {}) : memory_(memory) {}

  /// Starts a new grid, keeping the memory of the last.
  void clear();

  /// Throws InputError for an unknown cell, or a row that does not fit the others or the limits.
  void add_row(std::string_view cells);

  /// For a row that is known to have only cells. False, with nothing added, if it does not fit.
  bool add_if_it_fits(std::string_view cells) {
    const auto width = static_cast<int>(std::min<std::size_t>(cells.size(), Size::max_side + 1));
    const bool fits = size_.rows == 0 ? width >= 1 && width <= Size::max_side
                                      : width == size_.cols && size_.rows < Size::max_side;
    if (!fits) return false;
    size_ = {size_.rows + 1, width};
    cells_ += cells;
    return true;
  }

  /// Of the rows so far.
  Size size() const { return size_; }

  /// Throws InputError if there are no rows, and GaveUp if the pieces do not fit the memory.
  void finish(Board& board) const;

 private:
  ReadingMemory memory_;
  Size size_;
  std::string cells_;
};

}  // namespace catmouse::formats
