#include "catmouse/read.hpp"

#include <utility>

#include "formats/boards/board_reader.hpp"
#include "formats/boards/games.hpp"

namespace catmouse {
namespace {

template <typename Game>
std::vector<Game> read_all(std::string_view text,
                           Game (*to_game)(formats::Board, const formats::Overrides&)) {
  std::vector<Game> games;
  formats::BoardReader reader(formats::bytes_of(text), {});
  while (std::optional<formats::Board> board = reader.next()) {
    const std::int64_t line = board->line;
    try {
      games.push_back(to_game(std::move(*board), {}));
    } catch (const InputError& error) {
      throw InputError(error.what(), {.line = line});
    }
  }
  return games;
}

}  // namespace

std::vector<duel::Game> read_duels(std::string_view text) {
  return read_all(text, formats::to_duel);
}

std::vector<hunt::Game> read_hunts(std::string_view text) {
  return read_all(text, formats::to_hunt);
}

}  // namespace catmouse
