#include "play/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "catmouse/errors.hpp"
#include "core/text.hpp"
#include "formats/text/typed_cells.hpp"
#include "formats/text/words.hpp"

namespace catmouse::play {
namespace {

/// In the order of Request.
constexpr std::array<std::string_view, 6> words{"stay", "hint", "undo", "new", "quit", "help"};

[[noreturn]] void refuse_move(std::string_view line, bool xy) {
  const std::string typed = formats::lower_case(line.substr(0, 20));
  const std::string_view nearest = nearest_name(typed, words);
  if (edit_distance(typed, nearest) <= 2) {
    throw InputError(fmt::format("that is not a move; did you mean '{}'?", nearest));
  }
  throw InputError(fmt::format("that is not a move. Type a cell as {}, or 'help'",
                               xy ? "column,row" : "row,column"));
}

}  // namespace

Request request_in(std::string_view line) {
  std::string typed = formats::lower_case(line);
  if (typed == "?" || typed.empty()) typed = "help";
  if (typed == "exit") typed = "quit";
  if (typed == "next" || typed == "nex") typed = "new";
  const auto begun = [&](std::string_view word) { return word.starts_with(typed); };
  return static_cast<Request>(std::ranges::find_if(words, begun) - words.begin());
}

std::vector<Cell> cells_typed(std::string_view line, bool xy) {
  std::vector<Cell> cells = formats::cells_in(line);
  if (cells.empty() && !line.empty()) refuse_move(line, xy);
  for (Cell& cell : cells) {
    if (xy) std::swap(cell.row, cell.col);
  }
  return cells;
}

}  // namespace catmouse::play
