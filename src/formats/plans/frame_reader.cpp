#include "formats/plans/frame_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "formats/boards/games.hpp"
#include "formats/boards/grid_builder.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// A line as a terminal shows it. A code that clears the screen would otherwise cost every frame
/// its top row, and so change the board.
std::string without_terminal_codes(std::string_view line) {
  const auto ends_code = [](char letter) { return letter >= '@' && letter <= '~'; };
  std::string visible(take_until(line, '\x1b'));
  while (!line.empty()) {
    std::string_view code = take_until(line, '\x1b');
    if (code.starts_with('[')) code.remove_prefix(1);
    const std::size_t last = std::ranges::find_if(code, ends_code) - code.begin();
    if (last < code.size()) visible += code.substr(last + 1);
  }
  return visible;
}

/// Calls `visit` with each frame, as a board.
template <typename Visit>
void for_each_frame(std::string_view text, const Symbols& symbols, Visit visit) {
  GridBuilder builder;
  std::int64_t first_line = 0;
  // Floor alone is a rule or an ellipsis, unless it is as wide as the rows beside it.
  bool has_pieces = false;
  const auto end_run = [&] {
    if (std::exchange(has_pieces, false)) {
      Board board{.line = first_line};
      builder.finish(board);
      visit(std::move(board));
    }
    builder.clear();
  };
  for (const auto& [number, line] : lines_of(text)) {
    const std::optional<std::string> cells = symbols.only_cells_in(without_terminal_codes(line));
    const bool is_floor = cells && trimmed(*cells, ".").empty();
    if (!cells || (std::ssize(*cells) != builder.size().cols && (is_floor || !has_pieces))) {
      end_run();
    }
    if (!cells || (is_floor && cells->size() > Size::max_side)) continue;
    if (builder.size().rows == 0) first_line = number;
    try {
      builder.add_row(*cells);
    } catch (const InputError& error) {
      throw InputError(fmt::format("in this frame, {}", error.what()), {.line = number});
    }
    has_pieces |= !is_floor;
  }
  end_run();
}

hunt::Frame frame_of(const Board& board, Size size) {
  const Place place{.line = board.line};
  const auto& [mice, cats, food] = board.pieces;
  if (board.grid.size() != size) {
    throw InputError(fmt::format("this frame is {}, but the first is {}; a row with any character "
                                 "but the symbols is no part of a frame",
                                 to_text(board.grid.size()), to_text(size)),
                     place);
  }
  if (cats.size() > 1) {
    throw InputError(fmt::format("this frame has {} cats, but frames can follow only one; frames "
                                 "need a line between them",
                                 cats.size()),
                     place);
  }
  return {cats.empty() ? std::nullopt : std::optional(cats.front()), mice, food, board.line};
}

}  // namespace

hunt::Answered read_frames(std::string_view text, const Symbols& symbols,
                           const Overrides& overrides) {
  hunt::Answered shown;
  std::vector<hunt::Frame>& frames = shown.answer.frames;
  for_each_frame(text, symbols, [&](const Board& board) {
    try {
      if (frames.empty()) shown.game = to_hunt(board, overrides);
    } catch (const InputError& error) {
      throw InputError(fmt::format("the first frame is the board, and {}", error.what()),
                       {.line = board.line});
    }
    frames.push_back(frame_of(board, shown.game.size));
  });
  if (frames.empty()) {
    if (!symbols.are_usual())
      throw InputError("there is no frame here: no row has only the symbols");
    throw InputError("there is no frame here; a frame's rows have only C, M, F and '.'", {},
                     {"symbols"});
  }
  if (shown.game.cats.size() > 1) throw InputError("frames can follow only one cat");
  return shown;
}

}  // namespace catmouse::formats
