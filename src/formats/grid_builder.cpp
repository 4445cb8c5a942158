#include "formats/grid_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "formats/words.hpp"

namespace catmouse::formats {
namespace {

constexpr auto cell_letters = [] {
  std::array<bool, 256> table{};
  for (const char letter : std::string_view(".#MCFmcf")) table[letter] = true;
  return table;
}();

}  // namespace

bool is_cell(char letter) { return cell_letters[static_cast<unsigned char>(letter)]; }

bool resembles_row(std::string_view text) {
  // Lower-case pieces count only in a clean row, because so many words have them.
  const auto is_telling = [](char letter) { return is_one_of(letter, ".#MCF"); };
  if (std::ranges::all_of(text, is_cell)) return !text.empty();
  return 2 * std::ranges::count_if(text, is_telling) > std::ssize(text);
}

void GridBuilder::clear() {
  size_ = {};
  cells_.clear();
}

void GridBuilder::add_row(std::string_view cells) {
  const std::size_t known = std::ranges::find_if_not(cells, is_cell) - cells.begin();
  if (known < cells.size()) {
    throw InputError(fmt::format("unknown cell {} at {},{}; a cell is one of . # M C F",
                                 shown(first_character(cells.substr(known))), size_.rows, known));
  }
  if (cells.empty()) throw InputError(fmt::format("row {} has no cells", size_.rows));
  if (cells.size() > Size::max_side) {
    throw InputError(fmt::format("row {} has {} cells, but a board has at most {} columns",
                                 size_.rows, cells.size(), Size::max_side));
  }
  if (size_.rows > 0 && std::ssize(cells) != size_.cols) {
    throw InputError(
        fmt::format("row {} has {}, but {} {}", size_.rows, counted(cells.size(), "cell"),
                    size_.rows == 1 ? "the row above has" : "the rows above have", size_.cols));
  }
  if (size_.rows == Size::max_side) {
    throw InputError(fmt::format("a board has at most {} rows", Size::max_side));
  }
  size_ = {size_.rows + 1, static_cast<int>(cells.size())};
  cells_ += cells;
}

void GridBuilder::finish(Board& board) const {
  if (size_.rows == 0) throw InputError("the grid has no rows");
  board.grid = Grid(size_);
  const char* letter = cells_.data();
  for (Cell cell; cell.row < size_.rows; ++cell.row) {
    for (cell.col = 0; cell.col < size_.cols; ++cell.col, ++letter) {
      board.grid.set_wall(cell, *letter == '#');
      if (*letter < 'A') continue;
      const char piece = to_lower(*letter);
      Pieces& pieces = board.pieces;
      (piece == 'm' ? pieces.mice : piece == 'c' ? pieces.cats : pieces.food).push_back(cell);
    }
  }
}

}  // namespace catmouse::formats
