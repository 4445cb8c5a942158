#include "render/heat_map.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/geometry.hpp"
#include "render/svg_board.hpp"

namespace catmouse::render {

Colour colour_of_share(double share) {
  constexpr Colour middle{244, 241, 234};
  const Colour end = share < 0.5 ? Colour{213, 94, 0} : Colour{0, 114, 178};
  Colour mixed{};
  for (std::size_t channel = 0; channel < mixed.size(); ++channel) {
    mixed[channel] = static_cast<std::uint8_t>(
        std::lround(std::lerp(middle[channel], end[channel], std::abs(2 * share - 1))));
  }
  return mixed;
}

std::vector<double> shares_won(const duel::Arena& arena, std::span<const std::uint32_t> wins) {
  const double cat_starts = std::max(1, floor_count(arena.grid) - 2);
  std::vector<double> shares(wins.size(), std::numeric_limits<double>::quiet_NaN());
  for (int index = 0; index < std::ssize(wins); ++index) {
    const Cell cell = arena.grid.size().cell_at(index);
    if (arena.grid.is_floor(cell) && cell != arena.food) shares[index] = wins[index] / cat_starts;
  }
  return shares;
}

std::string heat_map_svg(const duel::Arena& arena, std::span<const std::uint32_t> wins,
                         std::string_view caption) {
  constexpr int last_shade = 32;
  const std::vector<double> shares = shares_won(arena, wins);
  SvgBoard board(arena.grid);
  for (int shade = 0; shade <= last_shade; ++shade) {
    const Colour colour = colour_of_share(1.0 * shade / last_shade);
    board.paint(fmt::format("#{:02x}", fmt::join(colour, "")), [&](Cell cell) {
      return std::round(shares.at(arena.grid.size().index_of(cell)) * last_shade) == shade;
    });
  }
  board.add_figure(arena.food, Figure::food);
  return board.finish(fmt::format(
      "{} A mouse beats most cats from the blue cells, and few from the orange.", caption));
}

}  // namespace catmouse::render
