#pragma once

#include <string>
#include <string_view>

#include "formats/board.hpp"

namespace catmouse::formats {

/// Whether a letter is one of `.#MCF`, in either case.
bool is_cell(char letter);

/// Whether text is a row of cells, perhaps with a slip or two, rather than a word.
bool resembles_row(std::string_view text);

/// Checks rows of cells and makes them a board's grid and pieces. Its errors have no place.
class GridBuilder {
 public:
  /// Starts a new grid, keeping the memory of the last.
  void clear();

  /// Throws InputError for an unknown cell, or a row that does not fit the others or the limits.
  void add_row(std::string_view cells);

  /// Throws InputError if there are no rows.
  void finish(Board& board) const;

 private:
  Size size_;
  std::string cells_;
};

}  // namespace catmouse::formats
