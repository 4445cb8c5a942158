#include "formats/text/typed_cells.hpp"

#include <algorithm>
#include <sstream>
#include <string>

#include "formats/text/words.hpp"

namespace catmouse::formats {

std::vector<Cell> cells_in(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace_if(
      spaced, [](char letter) { return is_one_of(letter, ",;()[]"); }, ' ');
  std::istringstream words(spaced);
  std::vector<Cell> cells;
  for (std::string row, col; words >> row;) {
    if (!(words >> col) || !whole_number(row) || !whole_number(col)) return {};
    cells.push_back({*whole_number(row), *whole_number(col)});
  }
  return cells;
}

}  // namespace catmouse::formats
