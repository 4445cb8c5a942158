#include "formats/grid_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/text.hpp"
#include "formats/words.hpp"

namespace catmouse::formats {

namespace {

void put(char letter, Cell cell, Board& board) {
  if (letter == '#') return board.grid.set_wall(cell);
  const char piece = to_lower(letter);
  Pieces& pieces = board.pieces;
  (piece == 'm' ? pieces.mice : piece == 'c' ? pieces.cats : pieces.food).push_back(cell);
}

}  // namespace

bool resembles_row(std::string_view text) {
  // Lower-case pieces count only in a clean row, because so many words have them.
  const auto is_telling = [](char letter) { return is_one_of(letter, ".#MCF"); };
  if (count_leading_cells(text) == text.size()) return !text.empty();
  return 2 * std::ranges::count_if(text, is_telling) > std::ssize(text);
}

void GridBuilder::clear() {
  size_ = {};
  cells_.clear();
}

void GridBuilder::add_row(std::string_view cells) {
  const std::size_t known = count_leading_cells(cells);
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
  // The cells that are not floor are listed without a branch, which random walls would defeat.
  std::array<int, 256> marked;
  for (int next = 0; next < size_.cell_count();) {
    std::size_t count = 0;
    for (const int end = std::min<int>(next + marked.size(), size_.cell_count()); next < end;
         ++next) {
      marked[count] = next;
      count += cells_[next] == '.' ? 0 : 1;
    }
    for (const int index : std::span(marked).first(count)) {
      put(cells_[index], size_.cell_at(index), board);
    }
  }
}

}  // namespace catmouse::formats
