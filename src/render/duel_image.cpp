#include "render/duel_image.hpp"

#include <vector>

#include "duel/rules.hpp"
#include "render/svg_board.hpp"

namespace catmouse::render {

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

}  // namespace catmouse::render
