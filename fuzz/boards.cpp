// Any bytes give boards or InputErrors, however they arrive, and what is read can be written back.

#include <string>
#include <vector>

#include "catmouse/read.hpp"
#include "core/text.hpp"
#include "formats/boards/board_reader.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/boards/games.hpp"
#include "formats/text/text_reader.hpp"
#include "formats/text/words.hpp"
#include "support.hpp"

namespace catmouse::fuzz {
namespace {

template <typename Convert, typename Read>
std::string written_back(const formats::Board& board, Convert convert, Read read) {
  decltype(convert(board, {})) game;
  try {
    game = convert(board, {});
  } catch (const InputError& error) {
    return error.what();
  }
  std::string text = formats::to_board_text(game);
  require(read(text) == std::vector{game}, "board text reads back");
  require(read(formats::to_board_json(game)) == std::vector{game}, "JSON reads back");
  return text;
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

std::vector<std::string> read_all(formats::ByteSource source, std::size_t bytes) {
  formats::BoardReader reader(std::move(source), {.file = "input"});
  std::vector<std::string> results;
  while (true) {
    require(results.size() <= bytes + 1, "the reader moves on");
    try {
      const auto board = reader.next();
      if (!board) return results;
      results.push_back(board->id + written_back(*board, formats::to_duel, read_duels) +
                        written_back(*board, formats::to_hunt, read_hunts));
    } catch (const InputError& error) {
      require_readable(error);
      results.push_back(located(error.place(), error.what()));
    }
  }
}

}  // namespace
}  // namespace catmouse::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catmouse::fuzz;
  const std::string_view text = text_of(data, size);
  const auto results = read_all(catmouse::formats::bytes_of(text), size);
  require(!results.empty(), "no input passes in silence");
  require(results == read_all(catmouse::testing::trickle(text, 19), size) ||
              may_have_late_setting(text),
          "a pipe reads as a file does");
  return 0;
}
