// Any bytes give boards, graphs or InputErrors, however they arrive, and what is read can be
// written back.

#include <string>
#include <vector>

#include "catmouse/read.hpp"
#include "core/text.hpp"
#include "formats/boards/board_reader.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/boards/games.hpp"
#include "formats/graphs/pursuits.hpp"
#include "formats/text/words.hpp"
#include "support.hpp"

namespace catmouse::fuzz {
namespace {

pursuit::Game to_pursuit(const formats::Board& board, const formats::Overrides& overrides) {
  return formats::to_pursuit(board, overrides).game;
}

template <typename Convert>
std::string written_back(const formats::Board& board, Convert convert) {
  using Game = decltype(convert(board, {}));
  Game game;
  std::string json;
  std::string text;
  try {
    game = convert(board, {});
    json = formats::to_board_json(game);
    text = formats::to_board_text(game);
  } catch (const InputError& error) {
    return error.what();
  }
  require(read_games<Game>(json) == std::vector{game}, "JSON reads back");
  // Rows cannot keep the order in which pieces were listed.
  require(formats::to_board_text(read_games<Game>(text).at(0)) == text, "board text reads back");
  return json;
}

std::string summary(const formats::Board& board) {
  // A few bytes can stand for a huge empty board, which is slow to write.
  const int places = board.graph ? board.graph->vertices : board.grid.size().cell_count();
  if (places > 4096) return std::to_string(places);
  return board.id + written_back(board, formats::to_duel) + written_back(board, formats::to_hunt) +
         written_back(board, to_pursuit);
}

/// A turn limit or side to move under a pasted case can come too late through a pipe.
bool may_have_late_setting(std::string_view bytes) try {
  formats::TextReader text(formats::bytes_of(bytes));
  while (const auto line = text.next_line()) {
    const std::string_view start = formats::trimmed(*line).substr(0, 4);
    if (formats::is_word(start.substr(0, 1), "t") && start != "type") return true;
  }
  return false;
} catch (const InputError&) {
  return false;
}

std::vector<std::string> read_all(formats::ByteSource source, const formats::ReaderOptions& options,
                                  std::size_t bytes) {
  formats::BoardReader reader(std::move(source), options);
  std::vector<std::string> results;
  while (true) {
    require(results.size() <= bytes + 1, "the reader moves on");
    try {
      const auto board = reader.next();
      if (!board) return results;
      results.push_back(summary(*board));
    } catch (const InputError& error) {
      require_readable(error);
      results.push_back(located(error.place(), error.what()));
    }
  }
}

void check(std::string_view text, const formats::ReaderOptions& options) {
  const auto results = read_all(formats::bytes_of(text), options, text.size());
  require(!results.empty(), "no input passes in silence");
  require(results == read_all(testing::trickle(text, 19), options, text.size()) ||
              may_have_late_setting(text),
          "a pipe reads as a file does");
}

}  // namespace
}  // namespace catmouse::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catmouse;
  const std::string_view text = fuzz::text_of(data, size);
  fuzz::check(text, {.file = "input", .game = formats::GameKind::duel});
  fuzz::check(text, {.file = "input"});
  fuzz::check(text, {.file = "input.edges"});
  return 0;
}
