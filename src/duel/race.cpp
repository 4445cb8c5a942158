#include "duel/race.hpp"

#include <algorithm>

#include "duel/rules.hpp"

namespace catmouse::duel {

Race::Race(const Game& game, Budget& budget)
    : game_(game),
      budget_(budget),
      mouse_to_food_(game.arena.grid, game.arena.food, game.arena.mouse_jump, game.start.mouse,
                     budget),
      from_cat_(game.arena.grid, game.start.cat, game.arena.cat_jump, game.arena.food, budget),
      bounds_{mouse_to_food_[game.start.mouse], from_cat_[game.arena.food], game.start.to_move} {}

std::optional<std::vector<Cell>> Race::safe_path() const {
  const Grid& grid = game_.arena.grid;
  const int lead = cat_lead(game_.start.to_move);
  if (from_cat_[game_.start.mouse] <= lead) return std::nullopt;
  std::vector<bool> tried(grid.size().cell_count());
  std::vector<Cell> path{game_.start.mouse};
  for (int steps = 1; !path.empty(); ++steps) {
    if (path.back() == game_.arena.food) return path;
    if (steps % 256 == 0) budget_.check();
    const int move = static_cast<int>(path.size());
    const auto next = first_jump(grid, path.back(), game_.arena.mouse_jump, [&](Cell to) {
      if (mouse_to_food_[to] != bounds_.mouse_jumps - move) return false;
      const bool safe = to == game_.arena.food || from_cat_[to] > move + lead;
      return safe && !tried[grid.size().index_of(to)];
    });
    if (next) {
      tried[grid.size().index_of(*next)] = true;
      path.push_back(*next);
    } else {
      path.pop_back();
    }
  }
  return std::nullopt;
}

std::vector<Cell> Race::cat_path() const {
  if (from_cat_[game_.arena.food] == Distances::unreached) return {game_.start.cat};
  std::vector<Cell> path = from_cat_.path_from(game_.arena.food);
  std::ranges::reverse(path);
  return path;
}

std::optional<std::vector<Move>> Race::safe_line() const {
  const auto mouse = safe_path();
  if (!mouse) return std::nullopt;
  const std::vector<Cell> cat = cat_path();
  std::vector<Move> line;
  std::size_t cat_moves = 0;
  for (std::size_t move = 1; move < mouse->size(); ++move) {
    if (move > 1 || game_.start.to_move == Side::cat) {
      line.push_back({Side::cat, cat[std::min(++cat_moves, cat.size() - 1)]});
    }
    line.push_back({Side::mouse, (*mouse)[move]});
  }
  return line;
}

}  // namespace catmouse::duel
