#include "hunt/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/text.hpp"

namespace catmouse::hunt {
namespace {

bool holds(std::span<const Cell> cells, Cell cell) {
  return std::ranges::find(cells, cell) != cells.end();
}

void require_legal(const State& state, std::span<const Cell> cats) {
  if (ending(state.world)) throw InputError("the game is already over");
  if (cats.size() != state.cats.size()) {
    throw InputError(fmt::format("the move has {}, but the board has {}",
                                 counted(cats.size(), "cell"), counted(state.cats.size(), "cat")));
  }
  for (std::size_t cat = 0; cat < cats.size(); ++cat) {
    const Cell from = state.cats[cat];
    const Cell to = cats[cat];
    if (is_legal_move(state.size, from, to)) continue;
    const std::string who = name_of(Side::cat, cat, cats.size());
    if (from == to) {
      throw InputError(fmt::format("{} stays on {}, but may not pass", who, to_text(from)));
    }
    const std::string fault = state.size.contains(to)
                                  ? "not a knight's move"
                                  : fmt::format("off the {} board", to_text(state.size));
    throw InputError(
        fmt::format("{} goes from {} to {}, which is {}", who, to_text(from), to_text(to), fault));
  }
}

}  // namespace

State start_of(const Game& game) {
  return {.size = game.size,
          .mouse_speed = game.mouse_speed,
          .cats = game.cats,
          .world = {.mice = {game.mice.begin(), game.mice.end()}, .cheeses = game.cheeses}};
}

std::string name_of(Side side, std::size_t index, std::size_t count) {
  return count == 1 ? fmt::format("the {}", to_text(side))
                    : fmt::format("{} {}", to_text(side), index + 1);
}

int free_mouse_count(const World& world) {
  return static_cast<int>(std::ranges::count_if(world.mice, &std::optional<Cell>::has_value));
}

std::optional<Side> ending(const World& world) {
  if (world.cheeses.empty()) return Side::mouse;
  if (free_mouse_count(world) == 0) return Side::cat;
  return std::nullopt;
}

std::vector<Cell> legal_moves(Size size, Cell cat) {
  std::vector<Cell> moves;
  moves.reserve(knight_leaps.size());
  for (const Offset leap : knight_leaps) {
    if (size.contains(cat + leap)) moves.push_back(cat + leap);
  }
  if (moves.empty()) moves.push_back(cat);
  return moves;
}

bool is_legal_move(Size size, Cell from, Cell to) { return holds(legal_moves(size, from), to); }

std::size_t chosen_cheese(Cell mouse, std::span<const Cell> cheeses) {
  std::size_t chosen = 0;
  int least = std::numeric_limits<int>::max();
  for (std::size_t index = 0; index < cheeses.size(); ++index) {
    const int distance = squared_distance(mouse, cheeses[index]);
    if (distance < least || (distance == least && wins_tie(cheeses[index], cheeses[chosen]))) {
      chosen = index;
      least = distance;
    }
  }
  return chosen;
}

std::vector<MouseMove> move_mice(World& world, int speed,
                                 const std::function<bool(std::size_t, Cell)>& is_caught) {
  std::vector<MouseMove> moves(world.mice.size());
  for (std::size_t mouse = 0; mouse < moves.size(); ++mouse) {
    if (!world.mice[mouse]) continue;
    MouseMove& move = moves[mouse];
    Cell cell = *world.mice[mouse];
    for (int step = 1; step <= speed && !world.cheeses.empty(); ++step) {
      const auto cheese = world.cheeses.begin() + chosen_cheese(cell, world.cheeses);
      cell = step_toward(cell, *cheese);
      move.steps.push_back(cell);
      move.caught = step == speed && is_caught(mouse, cell);
      // A step never lands on any other cheese, which would have been the nearer one.
      if (!move.caught && cell == *cheese) {
        move.eaten.push_back(cell);
        world.cheeses.erase(cheese);
      }
    }
    move.cell = cell;
    world.mice[mouse] = move.caught ? std::nullopt : move.cell;
  }
  return moves;
}

std::vector<MouseMove> play_move(State& state, std::span<const Cell> cats) {
  require_legal(state, cats);
  state.cats = std::vector(cats.begin(), cats.end());
  return move_mice(state.world, state.mouse_speed,
                   [&](std::size_t, Cell cell) { return holds(state.cats, cell); });
}

std::vector<std::vector<Cell>> coming_paths(const State& state, int most_moves) {
  World world = state.world;
  std::vector<std::vector<Cell>> paths(world.mice.size());
  for (int move = 0; move < most_moves && !ending(world); ++move) {
    move_mice(world, state.mouse_speed, [](std::size_t, Cell) { return false; });
    for (std::size_t mouse = 0; mouse < paths.size(); ++mouse) {
      if (world.mice[mouse]) paths[mouse].push_back(*world.mice[mouse]);
    }
  }
  return paths;
}

}  // namespace catmouse::hunt
