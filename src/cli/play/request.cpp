#include "cli/play/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <sstream>
#include <string>

#include "catmouse/errors.hpp"
#include "cli/values.hpp"
#include "core/text.hpp"
#include "formats/text/words.hpp"

namespace catmouse::cli {
namespace {

/// In the order of Request::Kind.
constexpr std::array<std::string_view, 6> words{"stay", "hint", "undo", "new", "quit", "help"};

std::optional<std::vector<Cell>> cells_in(std::string text, bool xy) {
  std::ranges::replace_if(
      text,
      [](char letter) { return std::string_view(",;()[]").find(letter) != std::string::npos; },
      ' ');
  std::istringstream numbers(text);
  std::vector<Cell> cells;
  while (!(numbers >> std::ws).eof()) {
    Cell cell;
    if (!(numbers >> cell.row >> cell.col)) return std::nullopt;
    cells.push_back(xy ? Cell{cell.col, cell.row} : cell);
  }
  return cells.empty() ? std::nullopt : std::optional(cells);
}

}  // namespace

Request parse_request(std::string_view line, bool xy) {
  std::string typed = lower_case(formats::trimmed(line));
  if (typed == "?" || typed.empty()) typed = "help";
  if (typed == "exit") typed = "quit";
  for (std::size_t kind = 0; kind < words.size(); ++kind) {
    if (words[kind].starts_with(typed)) return {static_cast<Request::Kind>(kind)};
  }
  if (auto cells = cells_in(typed, xy)) return {.cells = std::move(*cells)};
  const std::string_view nearest = nearest_name(typed.substr(0, 20), words);
  if (edit_distance(typed.substr(0, 20), nearest) <= 2) {
    throw InputError(fmt::format("that is not a move; did you mean '{}'?", nearest));
  }
  throw InputError(fmt::format("that is not a move. Type a cell as {}, or 'help'",
                               xy ? "column,row" : "row,column"));
}

}  // namespace catmouse::cli
