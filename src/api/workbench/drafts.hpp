#pragma once

#include <optional>
#include <string>

#include "formats/boards/board.hpp"

namespace catmouse::api {

/// A board in the page's JSON, with only what it stated: pieces and settings may be missing. Throws
/// InputError if the page could not hold all of it.
std::string draft_of(const formats::Board& board, std::optional<formats::GameKind> expected = {});

}  // namespace catmouse::api
