#pragma once

/// Boards on their way from Python to a game.

#include <string>
#include <utility>
#include <vector>

#include "formats/boards/board.hpp"
#include "formats/text/byte_source.hpp"
#include "keywords.hpp"

namespace catmouse::python {

/// A board that is not yet a game, as Python holds it.
struct Draft {
  formats::Board board;
  std::string file;
};

/// Reads a binary file object, which must outlive it.
formats::ByteSource bytes_from(nb::handle stream);

/// From a Draft, a list of rows, or else None and the keyword `size`. The keywords for the game's
/// settings are laid over it.
Draft draft_of(nb::handle source, formats::GameKind game, Keywords& keywords);

/// Calls `make` with the board, and gives its errors the board's place.
template <typename Make>
auto game_from(Draft&& draft, Make make) {
  const Place place{std::move(draft.file), draft.board.line};
  try {
    return make(std::move(draft.board), formats::Overrides{});
  } catch (const InputError& error) {
    throw error.at(place);
  }
}

void bind_boards(nb::module_& module);

}  // namespace catmouse::python
