#pragma once

/// Writes games in the forms that the readers take. Each text ends with a newline.
///
/// A grid has one letter for each cell, so these throw InputError if two pieces share one. The JSON
/// of a duel or a pursuit lists them instead.

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catmouse/duel.hpp"
#include "catmouse/hunt.hpp"
#include "catmouse/pursuit.hpp"
#include "core/setting.hpp"

namespace catmouse::formats {

/// Is given a long text piece by piece, so that it is never held whole. Only the last piece is then
/// returned.
using Spill = std::function<void(std::string_view)>;

/// The grid in the letters `.#MCF`, with no line ends.
std::vector<std::string> rows_of(const Grid& grid);
std::vector<std::string> rows_of(const duel::Game& game);
std::vector<std::string> rows_of(const hunt::Game& game);
/// For a game on a grid. One with no cat is a bare board, and has no mouse either.
std::vector<std::string> rows_of(const pursuit::Game& game);

/// Settings, then rows. Most settings are left out at their defaults.
std::string to_board_text(const duel::Game& game, const Spill& spill = {});
std::string to_board_text(const hunt::Game& game, const Spill& spill = {});
/// A graph has no rows, and gets its JSON.
std::string to_board_text(const pursuit::Game& game, std::span<const std::string> names = {});

/// One line of JSON, with the same settings. A hunt whose pieces are not in reading order lists
/// them.
std::string to_board_json(const duel::Game& game, const Spill& spill = {});
std::string to_board_json(const hunt::Game& game, const Spill& spill = {});
/// A graph whose vertices have `names` is an object of lists.
std::string to_board_json(const pursuit::Game& game, std::span<const std::string> names = {});

/// One line of JSON that lists the pieces, and states just these settings.
std::string to_listed_json(const hunt::Game& game, const Settings& settings);

/// The three lines of LeetCode's test-case box, which has no turn limit or side to move.
std::string to_leetcode(const duel::Game& game, const Spill& spill = {});
/// Its one line of adjacency lists.
std::string to_leetcode(const Graph& graph);

}  // namespace catmouse::formats
