#include "formats/boards/grid_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "core/cell_set.hpp"
#include "core/text.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// A bit for each of up to 64 cells.
struct Marks {
  Word walls = 0;
  Word pieces = 0;
};

/// Takes eight cells at a time and has no branch for a cell, which random walls would defeat.
/// Of the letters `.#MCFmcf`, only the pieces have bit 6 set, and of the others only '#' has bit 0.
Marks find_marks(std::string_view cells) {
  static_assert(std::endian::native == std::endian::little);
  const auto low_bit_of_each_byte = [](Word bytes) {
    return (bytes & 0x0101010101010101) * 0x0102040810204080 >> 56U;
  };
  std::array<Word, 8> groups{};
  std::memcpy(groups.data(), cells.data(), cells.size());
  Marks marks;
  for (unsigned group = 0; group < groups.size(); ++group) {
    marks.pieces |= low_bit_of_each_byte(groups[group] >> 6U) << (8 * group);
    marks.walls |= low_bit_of_each_byte(groups[group]) << (8 * group);
  }
  marks.walls &= ~marks.pieces;
  return marks;
}

std::vector<Cell>& cells_of(char letter, Pieces& pieces) {
  const std::array kinds{&pieces.cats, &pieces.food, &pieces.mice};
  return *kinds[(to_lower(letter) > 'c' ? 1 : 0) + (to_lower(letter) > 'f' ? 1 : 0)];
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
  bool all_known = true;
  for (const char letter : cells) all_known &= is_cell(letter);
  if (!all_known) {
    const std::size_t known = count_leading_cells(cells);
    throw InputError(fmt::format("unknown cell {} at {},{}; a cell is one of . # M C F",
                                 shown(first_character(cells.substr(known))), size_.rows, known));
  }
  if (add_if_it_fits(cells)) return;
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
  throw InputError(fmt::format("a board has at most {} rows", Size::max_side));
}

void GridBuilder::finish(Board& board) const {
  if (size_.rows == 0) throw InputError("the grid has no rows");
  const std::string_view cells = cells_;
  std::vector<Word> floor((cells.size() + word_bits - 1) / word_bits);
  // The pieces may have a quarter of the memory, as the text is still held.
  constexpr std::uint64_t piece_cost = 8 * sizeof(Cell);
  std::uint64_t pieces = 0;
  for (int start = 0; start < std::ssize(cells); start += word_bits) {
    const Marks marks = find_marks(cells.substr(start, word_bits));
    floor[start / word_bits] = ~marks.walls;
    for_each_bit(marks.pieces, [&](int bit) {
      memory_.require(piece_cost * ++pieces);
      cells_of(cells[start + bit], board.pieces).push_back(size_.cell_at(start + bit));
    });
  }
  board.grid = Grid(size_, std::move(floor));
}

}  // namespace catmouse::formats
