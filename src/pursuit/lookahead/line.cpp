// Best play. A race or a walk that meets the value is followed to its end, so that a long line
// needs no search at each turn.

#include <algorithm>
#include <utility>

#include "pursuit/lookahead/race.hpp"
#include "pursuit/lookahead/search.hpp"
#include "pursuit/resistance.hpp"
#include "pursuit/rules.hpp"

namespace catmouse::pursuit::lookahead {
namespace {

/// A move within the square that no cat can answer with a capture, or else a pass.
int dodging_move(const Arena& arena, const Position& position, const Square& square) {
  const auto is_safe = [&](int place) {
    return std::ranges::none_of(position.cats, [&](int cat) {
      return cat == place || std::ranges::binary_search(steps(arena, Side::cat, cat), place);
    });
  };
  if (is_safe(position.mouse)) return position.mouse;
  for (const int place : steps(arena, Side::mouse, position.mouse)) {
    if (std::ranges::count(square, place) > 0 && is_safe(place)) return place;
  }
  return position.mouse;
}

/// The cats' move in which one takes that step, and the others do as little as they may.
std::vector<int> move_with(const Arena& arena, std::vector<int> cats, Step step) {
  const auto mover = std::ranges::find(cats, step.from);
  if (!arena.cat_pass && !arena.lazy) {
    for (int& cat : cats) cat = options(arena, Side::cat, cat).front();
  }
  *mover = step.to;
  return cats;
}

}  // namespace

std::optional<std::vector<int>> Search::racing_move(const Position& position, Forced value) {
  const State state(position);
  const Race race = run_race(arena_, state, surveyor_);
  if (value.by == Side::mouse) {
    if (race.bounds.mouse.least != value.turns) return std::nullopt;
    // No move of the cats can delay the mouse, so all are as good.
    const std::vector<int> any = arena_.cat_pass
                                     ? position.cats
                                     : move_with(arena_, position.cats, steps_from(state).front());
    return most_testing(arena_, position, any, [](std::span<const int>) { return true; });
  }
  if (race.bounds.cats.most != value.turns) return std::nullopt;
  const Distances to_food = surveyor_.to_food(Side::cat);
  const int to = std::ranges::min(steps(arena_, Side::cat, race.runner), {}, [&](int place) {
    return to_food.turn(surveyor_.spots().spot_of(place), 0);
  });
  return move_with(arena_, position.cats, {race.runner, to});
}

std::optional<Route> Search::walking_route(const Position& position, Forced value) {
  const State state(position);
  const Walk walk = walker_.walk(state, run_race(arena_, state, surveyor_));
  const int turns = value.by == Side::mouse ? walk.eats_on : walk.lasts_until;
  return turns == value.turns ? std::optional(walker_.route(turns)) : std::nullopt;
}

std::vector<int> Search::best_move(const Position& position, std::optional<Forced> value) {
  State state(position);
  if (position.to_move == Side::mouse) return {best_step(state, value).to};
  if (auto move = value ? racing_move(position, *value) : std::nullopt) return std::move(*move);

  std::vector<int> cats = position.cats;
  std::vector<int> waiting = cats;
  while (state.to_move() == Side::cat) {
    const Step step = best_step(state, value);
    const auto mover = std::ranges::find(waiting, step.from);
    cats[mover - waiting.begin()] = step.to;
    *mover = -1;
    state = state.after(step, arena_.lazy);
  }
  return cats;
}

Solution Search::solve(Position position) {
  Solution solution{.forced = forced(position)};
  if (!solution.forced) return solution;
  Forced value = *solution.forced;
  std::optional<Route> route;
  std::size_t walked = 0;
  const auto mouse_move = [&]() -> std::vector<int> {
    if (!route) route = walking_route(position, value);
    if (route && walked < route->places.size()) return {route->places[walked++]};
    if (route && route->square) return {dodging_move(arena_, position, *route->square)};
    return best_move(position, value);
  };
  std::vector<Move>& moves = solution.line;
  for (; value.turns > 0; --value.turns) {
    effort_.spend(1);
    const Side mover = position.to_move;
    moves.push_back({mover, mover == Side::mouse ? mouse_move() : best_move(position, value)});
    position = after_move(std::move(position), moves.back().to);
  }
  return solution;
}

}  // namespace catmouse::pursuit::lookahead
