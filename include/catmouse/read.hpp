#pragma once

/// Reads games from board text, pasted LeetCode cases, JSON or a spreadsheet's CSV.
///
/// Both functions throw InputError, with the line, for the first bad board or if there is none.

#include <string_view>
#include <vector>

#include "catmouse/duel.hpp"
#include "catmouse/hunt.hpp"

namespace catmouse {

std::vector<duel::Game> read_duels(std::string_view text);

std::vector<hunt::Game> read_hunts(std::string_view text);

}  // namespace catmouse
