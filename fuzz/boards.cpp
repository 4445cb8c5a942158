// Any bytes give boards, graphs or InputErrors, however they arrive, and what is read can be
// written back.

#include <algorithm>
#include <string>
#include <vector>

#include "catmouse/read.hpp"
#include "core/text.hpp"
#include "formats/boards/board_reader.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/boards/games.hpp"
#include "formats/graphs/pursuits.hpp"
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

/// A setting below a board can come too late through a pipe, and is then an error.
bool has_error(const std::vector<std::string>& results) {
  return std::ranges::any_of(results, [](const std::string& one) { return one.starts_with("!"); });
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
      results.push_back("!" + located(error.place(), error.what()));
    }
  }
}

void check(std::string_view text, const formats::ReaderOptions& options) {
  const auto results = read_all(formats::bytes_of(text), options, text.size());
  require(!results.empty(), "no input passes in silence");
  const auto piped = read_all(testing::trickle(text, 19), options, text.size());
  require(results == piped || has_error(piped), "a pipe reads as a file does, or is refused");
}

}  // namespace
}  // namespace catmouse::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catmouse;
  const std::string_view text = fuzz::text_of(data, size);
  fuzz::check(text, {.file = "input", .game = formats::GameKind::duel});
  fuzz::check(text, {.file = "input"});
  fuzz::check(text, {.file = "input.edges"});
  fuzz::check(text, {.file = "input.lst"});
  fuzz::check(text, {.file = "input", .graphs = {formats::FileForm::matrix}});
  formats::ReaderOptions maze{.file = "input"};
  maze.symbols.add("+-|/", '#');
  maze.symbols.add(" 0", '.');
  fuzz::check(text, maze);
  return 0;
}
