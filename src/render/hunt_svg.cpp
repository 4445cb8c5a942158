#include "render/hunt_svg.hpp"

#include <algorithm>

#include "render/svg_board.hpp"

namespace catmouse::render {

std::string to_svg(const hunt::Game& game, const hunt::Solution& solution) {
  std::string caption = headline(game, solution) + ' ' + describe_readings(game.readings);
  caption.pop_back();
  return to_svg(hunt::start_of(game), HuntStory(game, solution), caption);
}

std::string to_svg(const hunt::State& start, HuntStory story, std::string_view caption) {
  SvgBoard board{Grid(start.size)};
  std::ranges::sort(story.eaten);
  for (const Cell cheese : start.world.cheeses) {
    const bool eaten = std::ranges::binary_search(story.eaten, cheese);
    board.add_figure(cheese, eaten ? Figure::eaten_food : Figure::food);
  }
  for (const auto& route : story.mouse_routes) board.add_route(route, Side::mouse);
  for (const auto& route : story.cat_routes) board.add_route(route, Side::cat);
  for (const Cell cell : story.captures) board.add_figure(cell, Figure::capture);
  std::vector<Cell> mice;
  for (const std::optional<Cell>& mouse : start.world.mice) {
    if (mouse) board.add_figure(mice.emplace_back(*mouse), Figure::mouse);
  }
  for (const Cell cat : start.cats) board.add_figure(cat, Figure::cat);

  for (int move = 1; move <= std::ssize(story.mouse_stops); ++move) {
    for (const Cell mouse : story.mouse_stops[move - 1]) board.add_stop(mouse, Side::mouse, move);
    for (const auto& route : story.cat_routes) board.add_stop(route[move], Side::cat, move);
  }
  // Once some are gone, the others' places in this list are not their numbers.
  if (mice.size() == start.world.mice.size()) board.add_names(mice, Side::mouse);
  board.add_names(start.cats, Side::cat);
  return board.finish(caption);
}

}  // namespace catmouse::render
