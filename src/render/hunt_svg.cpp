#include "render/hunt_svg.hpp"

#include <algorithm>

#include "render/hunt_story.hpp"
#include "render/svg_board.hpp"

namespace catmouse::render {

std::string to_svg(const hunt::Game& game, const hunt::Solution& solution) {
  HuntStory story(game, solution);
  SvgBoard board{Grid(game.size)};
  std::ranges::sort(story.eaten);
  for (const Cell cheese : game.cheeses) {
    const bool eaten = std::ranges::binary_search(story.eaten, cheese);
    board.add_figure(cheese, eaten ? Figure::eaten_food : Figure::food);
  }
  for (const auto& route : story.mouse_routes) board.add_route(route, Side::mouse);
  for (const auto& route : story.cat_routes) board.add_route(route, Side::cat);
  for (const Cell cell : story.captures) board.add_figure(cell, Figure::capture);
  for (const Cell mouse : game.mice) board.add_figure(mouse, Figure::mouse);
  for (const Cell cat : game.cats) board.add_figure(cat, Figure::cat);

  for (int move = 0; solution.chase && move < solution.chase->cost.moves; ++move) {
    for (const std::optional<Cell>& mouse : solution.chase->mice[move]) {
      if (mouse) board.add_stop(*mouse, Side::mouse, move + 1);
    }
    for (const Cell cat : solution.chase->plan[move]) board.add_stop(cat, Side::cat, move + 1);
  }
  board.add_names(game.mice, Side::mouse);
  board.add_names(game.cats, Side::cat);
  std::string caption = headline(game, solution) + ' ' + describe_readings(game.readings);
  caption.pop_back();
  return board.finish(caption);
}

}  // namespace catmouse::render
