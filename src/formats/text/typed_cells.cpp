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

std::vector<Cell> listed_cells(std::string_view list) {
  constexpr std::string_view marks = ",[({ \t\n\"";
  std::vector<Cell> cells;
  if (list.find_first_of("[({") != 0) return {};
  while (!(list = trimmed(list, ",[](){} \t\n")).empty()) {
    const std::string_view item = list.substr(0, list.find_first_of("])}"));
    list.remove_prefix(item.size());
    std::string_view rest = item;
    const auto row = whole_number(trimmed(take_until(rest, ','), marks));
    const auto col = whole_number(trimmed(rest, marks));
    if (!row || !col || trimmed(rest, marks).find(',') != absent) return {};
    cells.push_back({*row, *col});
  }
  return cells;
}

}  // namespace catmouse::formats
