#include "formats/plans/frame_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/printable.hpp"
#include "core/text.hpp"
#include "formats/boards/games.hpp"
#include "formats/boards/grid_builder.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// Whether a line is a row of about this width but for some character that is no symbol.
bool is_spoilt_row(std::string_view line, const Symbols& symbols, int width) {
  const std::string letters = symbols.translated(line);
  int known = 0;
  int all = 0;
  for (std::string_view rest = letters; !(rest = trimmed(rest, cell_padding)).empty(); ++all) {
    known += is_one_of(rest[0], "CMF.") ? 1 : 0;
    rest.remove_prefix(first_character(rest).size());
  }
  const auto is_small = [](char letter, bool) { return letter >= 'a' && letter <= 'z'; };
  const bool has_word = !std::ranges::search_n(letters, 3, true, is_small).empty();
  return all >= width && all <= width + 2 && 2 * known > all && !has_word &&
         !symbols.only_cells_in(line);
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
    const std::optional<std::string> cells = symbols.only_cells_in(line);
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

hunt::Answered read_frames(std::string_view log, const Symbols& symbols,
                           const Overrides& overrides) {
  // A code that clears the screen would otherwise cost every frame its top row.
  const std::string text = without_terminal_codes(log);
  hunt::Answered played;
  std::vector<hunt::Frame>& frames = played.answer.frames;
  for_each_frame(text, symbols, [&](const Board& board) {
    try {
      if (frames.empty()) played.game = to_hunt(board, overrides);
    } catch (const InputError& error) {
      throw InputError(fmt::format("the first frame is the board, and {}", error.what()),
                       {.line = board.line});
    }
    frames.push_back(frame_of(board, played.game.size));
  });
  if (frames.empty()) {
    if (!symbols.are_usual())
      throw InputError("there is no frame here: no row has only the symbols");
    throw InputError("there is no frame here; a frame's rows have only C, M, F and '.'", {},
                     {"symbols"});
  }
  for (const auto& [number, line] : lines_of(text)) {
    if (!is_spoilt_row(line, symbols, played.game.size.cols)) continue;
    throw InputError(
        fmt::format("the row {} has a character that is no symbol; replace it", shown(line)),
        {.line = number}, {"symbols"});
  }
  if (played.game.cats.size() > 1) throw InputError("frames can follow only one cat");
  return played;
}

}  // namespace catmouse::formats
