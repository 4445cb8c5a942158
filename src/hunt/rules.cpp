#include "hunt/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/shape.hpp"
#include "core/text.hpp"

namespace catmouse::hunt {
namespace {

bool holds(std::span<const Cell> cells, Cell cell) {
  return std::ranges::find(cells, cell) != cells.end();
}

/// "a knight's move"
std::string name_move(const Shape& shape) {
  const bool from_chess = shape.kind() == Shape::Kind::knight || shape.kind() == Shape::Kind::king;
  return from_chess ? fmt::format("a {}'s move", to_text(shape))
                    : fmt::format("a move of {}", to_text(shape));
}

/// The cheese that a mouse is about to step toward.
Cell aim(World& world, const Readings& readings, std::size_t mouse) {
  const bool keeps = readings.mouse_target == MouseTarget::keep;
  if (keeps && world.targets[mouse]) return *world.targets[mouse];
  const Cell cheese =
      world.cheeses[chosen_cheese(*world.mice[mouse], world.cheeses, readings.cheese_ties)];
  if (keeps) world.targets[mouse] = cheese;
  return cheese;
}

void remove_cheese(World& world, Cell cheese) {
  world.cheeses.erase(std::ranges::find(world.cheeses, cheese));
  for (std::optional<Cell>& target : world.targets) {
    if (target == cheese) target.reset();
  }
}

void move_mouse(World& world, const Rules& rules, std::size_t mouse, const MeetsCat& meets_cat,
                MouseMove& move) {
  const Readings& readings = rules.readings;
  Cell& cell = *world.mice[mouse];
  for (bool last = false; !last && !world.cheeses.empty();) {
    const Cell cheese = aim(world, readings, mouse);
    cell = step_toward(cell, cheese, readings.mouse_step);
    move.steps.push_back(cell);
    // A step never lands on any other cheese, which would have been the nearer one to pick.
    const bool arrived = cell == cheese;
    last = std::ssize(move.steps) == rules.mouse_speed ||
           (arrived && readings.after_meal == AfterMeal::stop);
    const bool eats_anyway = arrived && readings.caught_on_cheese == CaughtOnCheese::eaten;
    const bool wins_first = eats_anyway && world.cheeses.size() == 1;
    move.caught = last && !wins_first && meets_cat && meets_cat(mouse, cell);
    if (eats_anyway || (arrived && !move.caught)) {
      move.eaten.push_back(cheese);
      remove_cheese(world, cheese);
    }
  }
  move.cell = cell;
  if (move.caught) remove_mouse(world, mouse);
}

/// As new, but for the memory of their lists.
void make_blank(std::vector<MouseMove>& moves, std::size_t count) {
  moves.resize(count);
  for (MouseMove& move : moves) {
    move.cell.reset();
    move.steps.clear();
    move.eaten.clear();
    move.caught = false;
  }
}

void move_free_mice(World& world, const Rules& rules, const MeetsCat& meets_cat,
                    std::span<MouseMove> moves) {
  for (std::size_t mouse = 0; mouse < moves.size(); ++mouse) {
    if (world.mice[mouse]) move_mouse(world, rules, mouse, meets_cat, moves[mouse]);
  }
}

}  // namespace

State start_of(const Game& game) {
  World world{.mice = {game.mice.begin(), game.mice.end()}, .cheeses = game.cheeses};
  if (game.readings.mouse_target == MouseTarget::keep) world.targets.resize(game.mice.size());
  return {game.size, {game.mouse_speed, game.readings}, game.cats, std::move(world)};
}

Game game_at(const State& state) {
  Game game{.size = state.size,
            .cats = state.cats,
            .cheeses = state.world.cheeses,
            .mouse_speed = state.rules.mouse_speed,
            .readings = state.rules.readings};
  for (const std::optional<Cell>& mouse : state.world.mice) {
    if (mouse) game.mice.push_back(*mouse);
  }
  return game;
}

std::string name_of(Side side, std::size_t index, std::size_t count) {
  return count == 1 ? fmt::format("the {}", to_text(side))
                    : fmt::format("{} {}", to_text(side), index + 1);
}

int free_mouse_count(const World& world) {
  return static_cast<int>(std::ranges::count_if(world.mice, is_free));
}

std::optional<Side> ending(const World& world) {
  if (world.cheeses.empty()) return Side::mouse;
  if (free_mouse_count(world) == 0) return Side::cat;
  return std::nullopt;
}

std::vector<Cell> legal_moves(Size size, const Readings& readings, Cell cat) {
  std::vector<Cell> moves;
  moves.reserve(readings.cat_moves.offsets().size() + 1);
  for_each_landing(
      readings.cat_moves, cat, [size](Cell cell) { return size.contains(cell); },
      [&](Cell cell) { moves.push_back(cell); });
  if (readings.cat_pass || moves.empty()) moves.insert(std::ranges::lower_bound(moves, cat), cat);
  return moves;
}

bool is_legal(const State& state, std::size_t cat, Cell to) {
  const Readings& readings = state.rules.readings;
  const Cell from = state.cats[cat];
  // Nearly every move is a leap, which needs no list to be made.
  const std::span<const Offset> leaps = readings.cat_moves.offsets();
  const auto lands = [&](Offset leap) { return from + leap == to; };
  return (state.size.contains(to) && std::ranges::any_of(leaps, lands)) ||
         holds(legal_moves(state.size, readings, from), to);
}

void require_legal(const State& state, std::size_t cat, Cell to) {
  if (is_legal(state, cat, to)) return;
  const Readings& readings = state.rules.readings;
  const Cell from = state.cats[cat];
  const std::string who = name_of(Side::cat, cat, state.cats.size());
  if (from == to) {
    throw InputError(fmt::format("{} stays on {}, but may not pass", who, to_text(from)));
  }
  const std::string fault = state.size.contains(to)
                                ? "not " + name_move(readings.cat_moves)
                                : fmt::format("off the {} board", to_text(state.size));
  throw InputError(
      fmt::format("{} goes from {} to {}, which is {}", who, to_text(from), to_text(to), fault));
}

std::size_t chosen_cheese(Cell mouse, std::span<const Cell> cheeses, CheeseTies ties) {
  std::size_t chosen = 0;
  int least = std::numeric_limits<int>::max();
  for (std::size_t index = 0; index < cheeses.size(); ++index) {
    const int distance = squared_distance(mouse, cheeses[index]);
    if (distance < least || (distance == least && ties == CheeseTies::south_east &&
                             wins_tie(cheeses[index], cheeses[chosen]))) {
      chosen = index;
      least = distance;
    }
  }
  return chosen;
}

void remove_mouse(World& world, std::size_t mouse) {
  world.mice[mouse].reset();
  if (!world.targets.empty()) world.targets[mouse].reset();
}

void move_mice(World& world, const Rules& rules, const MeetsCat& meets_cat,
               std::vector<MouseMove>& moves) {
  make_blank(moves, world.mice.size());
  move_free_mice(world, rules, meets_cat, moves);
}

std::vector<MouseMove> move_mice(World& world, const Rules& rules) {
  std::vector<MouseMove> moves;
  move_mice(world, rules, {}, moves);
  return moves;
}

void play_move(State& state, std::span<const Cell> cats, std::vector<MouseMove>& moves) {
  if (ending(state.world)) throw InputError("the game is already over");
  if (cats.size() != state.cats.size()) {
    throw InputError(fmt::format("the move has {}, but the board has {}",
                                 counted(cats.size(), "cell"), counted(state.cats.size(), "cat")));
  }
  for (std::size_t cat = 0; cat < cats.size(); ++cat) require_legal(state, cat, cats[cat]);
  for (std::size_t cat = 0; cat < cats.size(); ++cat) state.cats[cat] = cats[cat];

  World& world = state.world;
  make_blank(moves, world.mice.size());
  if (state.rules.readings.capture == CaptureTime::either) {
    for (std::size_t mouse = 0; mouse < world.mice.size(); ++mouse) {
      if (!world.mice[mouse] || !holds(state.cats, *world.mice[mouse])) continue;
      moves[mouse].cell = world.mice[mouse];
      moves[mouse].caught = true;
      remove_mouse(world, mouse);
    }
  }
  move_free_mice(
      world, state.rules, [&](std::size_t, Cell cell) { return holds(state.cats, cell); }, moves);
}

std::vector<MouseMove> play_move(State& state, std::span<const Cell> cats) {
  std::vector<MouseMove> moves;
  play_move(state, cats, moves);
  return moves;
}

}  // namespace catmouse::hunt
