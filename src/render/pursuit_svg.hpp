#pragma once

#include <span>
#include <string>
#include <string_view>

#include "catmouse/pursuit.hpp"

namespace catmouse::render {

/// Any grid can be drawn, but not a graph too large to make out. The functions below throw
/// InputError for that. `names` are a graph's vertices', or empty for their numbers.
bool can_draw(const pursuit::Board& board);

/// A game, with each piece's route and the turns numbered along it.
std::string line_svg(const pursuit::Game& game, std::span<const pursuit::Move> line,
                     std::string_view caption, std::span<const std::string> names = {});

/// A board with only cats on it.
std::string cats_svg(const pursuit::Board& board, std::span<const int> cats,
                     std::string_view caption, std::span<const std::string> names = {});

}  // namespace catmouse::render
