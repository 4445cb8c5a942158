#include "formats/plans/frame_reader.hpp"

#include <fmt/format.h>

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

/// Calls `visit` with each frame, as a board.
template <typename Visit>
void for_each_frame(std::string_view text, const Symbols& symbols, Visit visit) {
  GridBuilder builder;
  std::int64_t first_line = 0;
  const auto end_run = [&] {
    if (first_line == 0) return;
    Board board{.line = std::exchange(first_line, 0)};
    builder.finish(board);
    builder.clear();
    const auto& [mice, cats, food] = board.pieces;
    // Floor alone is a rule or an ellipsis.
    if (!mice.empty() || !cats.empty() || !food.empty()) visit(std::move(board));
  };
  for (const auto& [number, line] : lines_of(text)) {
    const std::optional<std::string> cells = symbols.only_cells_in(line);
    const bool is_rule = cells && trimmed(*cells, ".").empty() && builder.size().rows > 0 &&
                         std::ssize(*cells) != builder.size().cols;
    if (!cells || is_rule) {
      end_run();
      continue;
    }
    if (first_line == 0) first_line = number;
    try {
      builder.add_row(*cells);
    } catch (const InputError& error) {
      throw InputError(fmt::format("in this frame, {}", error.what()), {.line = number});
    }
  }
  end_run();
}

hunt::Frame frame_of(Board board, Size size) {
  const Place place{.line = board.line};
  auto& [mice, cats, food] = board.pieces;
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
  return {cats.empty() ? std::nullopt : std::optional(cats.front()), std::move(mice),
          std::move(food), board.line};
}

}  // namespace

hunt::Answered read_frames(std::string_view text, const Symbols& symbols,
                           const Overrides& overrides) {
  hunt::Answered shown;
  std::vector<hunt::Frame>& frames = shown.answer.frames;
  for_each_frame(text, symbols, [&](Board board) {
    try {
      if (frames.empty()) shown.game = to_hunt(board, overrides);
    } catch (const InputError& error) {
      throw InputError(fmt::format("the first frame is the board, and {}", error.what()),
                       {.line = board.line});
    }
    frames.push_back(frame_of(std::move(board), shown.game.size));
  });
  if (frames.empty()) {
    throw InputError("there is no frame here; a frame's rows have only C, M, F and '.'", {},
                     {"symbols"});
  }
  if (shown.game.cats.size() > 1) throw InputError("frames can follow only one cat");
  return shown;
}

}  // namespace catmouse::formats
