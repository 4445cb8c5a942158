#include "render/pursuit_svg.hpp"

#include <algorithm>
#include <vector>

#include "pursuit/rules.hpp"
#include "render/svg_board.hpp"

namespace catmouse::render {

std::string line_svg(const pursuit::Game& game, std::span<const pursuit::Move> line,
                     std::string_view caption) {
  const auto& grid = std::get<Grid>(game.arena.board);
  const auto cell = [&](int place) { return grid.size().cell_at(place); };
  SvgBoard board(grid);
  for (const Side side : {Side::cat, Side::mouse}) {
    const std::span<const int> pieces = pursuit::pieces_of(game.start, side);
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
      std::vector<Cell> route{cell(pieces[piece])};
      for (const pursuit::Move& move : line) {
        if (move.by == side) route.push_back(cell(move.to[piece]));
      }
      board.add_route(route, side);
    }
  }
  for (const int food : game.arena.food) board.add_figure(cell(food), Figure::food);
  board.add_figure(cell(game.start.mouse), Figure::mouse);
  std::vector<Cell> cats;
  for (const int cat : game.start.cats) board.add_figure(cats.emplace_back(cell(cat)), Figure::cat);

  pursuit::Position position = game.start;
  int turn = 0;
  for (const auto& [by, to] : line) {
    ++turn;
    for (std::size_t piece = 0; piece < to.size(); ++piece) {
      if (to[piece] != pursuit::pieces_of(position, by)[piece]) {
        board.add_stop(cell(to[piece]), by, turn);
      }
    }
    position = pursuit::after_move(position, to);
  }
  if (std::ranges::count(position.cats, position.mouse) > 0) {
    board.add_figure(cell(position.mouse), Figure::capture);
  }
  board.add_names(cats, Side::cat);
  return board.finish(caption);
}

}  // namespace catmouse::render
