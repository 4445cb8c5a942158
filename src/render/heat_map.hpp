#pragma once

/// A survey as a colour for each cell. `wins` are as Survey::wins_by_mouse_cell.

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catmouse/duel.hpp"

namespace catmouse::render {

/// Red, green and blue.
using Colour = std::array<std::uint8_t, 3>;

/// From the cat's orange at 0, through a pale middle, to the mouse's blue at 1.
Colour colour_of_share(double share);

/// The share of cat starts that a mouse on each cell beats. NaN on the walls and the food.
std::vector<double> shares_won(const duel::Arena& arena, std::span<const std::uint32_t> wins);

std::string heat_map_svg(const duel::Arena& arena, std::span<const std::uint32_t> wins,
                         std::string_view caption);

}  // namespace catmouse::render
