#include "render/duel_image.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "duel/rules.hpp"
#include "render/raster.hpp"
#include "render/svg_board.hpp"

namespace catmouse::render {
namespace {

constexpr Colour wall_colour{40, 44, 54};
constexpr Colour food_colour{255, 216, 77};
constexpr Colour paper{255, 255, 255};

/// From the cat's orange, through a pale middle, to the mouse's blue.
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

}  // namespace

std::string line_svg(const duel::Game& game, std::span<const duel::Move> line,
                     std::string_view caption) {
  SvgBoard board(game.arena.grid);
  for (const Side side : {Side::cat, Side::mouse}) {
    std::vector<Cell> route{duel::cell_of(game.start, side)};
    for (const duel::Move& move : line) {
      if (move.by == side) route.push_back(move.to);
    }
    board.add_route(route, side);
  }
  board.add_figure(game.arena.food, Figure::food);
  board.add_figure(game.start.mouse, Figure::mouse);
  board.add_figure(game.start.cat, Figure::cat);
  duel::Position position = game.start;
  int turn = 0;
  for (const duel::Move& move : line) {
    ++turn;
    if (move.to != duel::cell_of(position, move.by)) board.add_stop(move.to, move.by, turn);
    position = duel::after_move(position, move.to);
  }
  if (position.cat == position.mouse) board.add_figure(position.cat, Figure::capture);
  return board.finish(caption);
}

std::string survey_png(const duel::Arena& arena, const duel::Survey& survey) {
  const Size size = arena.grid.size();
  const int cell = std::clamp(1024 / std::max(size.rows, size.cols), 1, 64);
  constexpr int gap = 8;
  constexpr int scale_height = 16;
  const int width = size.cols * cell;
  Raster raster({size.rows * cell + gap + scale_height, width}, paper);

  const double cat_starts = std::max(1, floor_count(arena.grid) - 2);
  for (int index = 0; index < size.cell_count(); ++index) {
    const Cell at = size.cell_at(index);
    const double share = survey.wins_by_mouse_cell[index] / cat_starts;
    raster.fill({at.row * cell, at.col * cell}, {cell, cell},
                arena.grid.is_floor(at) ? colour_of_share(share) : wall_colour);
  }
  const int marker = std::max(cell, 14);
  const Cell corner{arena.food.row * cell - (marker - cell) / 2,
                    arena.food.col * cell - (marker - cell) / 2};
  raster.fill(corner, {marker, marker}, wall_colour);
  raster.fill(corner + Offset{2, 2}, {marker - 4, marker - 4}, food_colour);
  for (int col = 0; col < width; ++col) {
    raster.fill({size.rows * cell + gap, col}, {scale_height, 1},
                colour_of_share((col + 0.5) / width));
  }
  return raster.to_png();
}

}  // namespace catmouse::render
