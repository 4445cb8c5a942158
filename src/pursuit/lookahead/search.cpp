#include "pursuit/lookahead/search.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <tuple>

#include "pursuit/lookahead/race.hpp"
#include "pursuit/rules.hpp"

namespace catmouse::pursuit::lookahead {
namespace {

/// The effort of finding a state in the hash table.
constexpr int steps_to_look_up = 8;

Bounds won_in(Side side, int turns) {
  Bounds bounds;
  bounds.of(side).least = turns;
  bounds.prove_win(side, turns);
  return bounds;
}

}  // namespace

Search::Search(const Arena& arena, Effort& effort, Budget& budget)
    : arena_(arena),
      effort_(effort),
      surveyor_(arena, effort, budget),
      walker_(arena, surveyor_, effort, budget),
      known_(budget),
      frames_(budget),
      children_(budget) {}

template <typename Enough>
Bounds Search::deepen(const State& state, Enough enough) {
  while (true) {
    const Bounds bounds = know(state).bounds;
    const Side side = bounds.mouse.least < bounds.cats.least ? Side::mouse : Side::cat;
    const Interval turns = bounds.of(side);
    if (turns.least == never || enough(turns)) return bounds;
    // A wider horizon may raise the bound with no search.
    if (surveyor_.look_ahead(turns.least)) {
      known_.clear();
    } else {
      wins({side, state, turns.least});
    }
  }
}

std::optional<Side> Search::winner(const Position& position) {
  const Bounds bounds = deepen(State(position), [](Interval turns) { return turns.most != never; });
  if (bounds.mouse.most != never) return Side::mouse;
  return bounds.cats.most != never ? std::optional(Side::cat) : std::nullopt;
}

std::optional<Forced> Search::forced(const Position& position) {
  if (const auto side = ending(arena_, position)) return Forced{*side, 0};
  const Bounds bounds =
      deepen(State(position), [](Interval turns) { return turns.least == turns.most; });
  for (const Side side : {Side::mouse, Side::cat}) {
    if (bounds.of(side).most != never) return Forced{side, bounds.of(side).most};
  }
  return std::nullopt;
}

Search::Known Search::know(const State& state) {
  effort_.spend(steps_to_look_up);
  if (const Known* known = known_.find(state)) return *known;
  if (const auto bounds = ended(state)) return {*bounds};
  return known_.find_or_add(state, estimate(state));
}

std::optional<Bounds> Search::ended(const State& state) {
  Spots& spots = surveyor_.spots();
  const auto has_food = [&](int place) { return spots.has_food(spots.spot_of(place)); };
  for (int cat = 0; cat < std::ssize(state.cats()); ++cat) {
    const int place = state.cats()[cat];
    if (place != state.mouse() && (arena_.cat_on_food != CatOnFood::wins || !has_food(place))) {
      continue;
    }
    // A cat that has just stepped there wins when the others have had their part of the turn.
    return won_in(Side::cat, std::max(0, state.cat_moved_on(cat)));
  }
  if (has_food(state.mouse())) return won_in(Side::mouse, 0);
  return std::nullopt;
}

Search::Known Search::estimate(const State& state) {
  const Race race = run_race(arena_, state, surveyor_);
  const Walk walk = walker_.walk(state, race);
  Known known{.bounds = race.bounds, .room = walk.room};
  known.bounds.cats.least = walk.lasts_until;
  if (walk.eats_on != never) known.bounds.prove_win(Side::mouse, walk.eats_on);
  const int mouse = surveyor_.spots().spot_of(state.mouse());
  for (const int cat : state.cats()) {
    known.spread += std::min(surveyor_.from_cat(cat).turn(mouse, 0), never / max_cats);
  }
  effort_.spend(4 * steps_to_look_up);
  return known;
}

std::optional<bool> Search::known_result(const Goal& goal) {
  const Interval turns = know(goal.state).bounds.of(goal.side);
  if (turns.most <= goal.turns) return true;
  return turns.least > goal.turns ? std::optional(false) : std::nullopt;
}

Search::Goal Search::after(const Goal& goal, Step step) const {
  const State state = goal.state.after(step, arena_.lazy);
  return {goal.side, state, goal.turns - (state.to_move() == goal.state.to_move() ? 0 : 1)};
}

std::vector<Step> Search::steps_from(const State& state) {
  std::vector<Step> found;
  const auto add_options = [&](int from) {
    for (const int to : options(arena_, state.to_move(), from)) found.push_back({from, to});
  };
  if (state.to_move() == Side::mouse) {
    add_options(state.mouse());
  } else if (arena_.lazy) {
    const Position position{state.mouse(), {state.cats().begin(), state.cats().end()}, Side::cat};
    for_each_move(arena_, position, [&](std::span<const int> to) {
      const auto [from, moved] = std::ranges::mismatch(position.cats, to);
      found.push_back(moved == to.end() ? Step{to[0], to[0]} : Step{*from, *moved});
    });
  } else {
    // The nearest cat goes first, since its bad moves are refuted whatever the others do.
    const int mouse = surveyor_.spots().spot_of(state.mouse());
    add_options(std::ranges::min(state.waiting(), {},
                                 [&](int cat) { return surveyor_.from_cat(cat).turn(mouse, 0); }));
  }
  effort_.spend(found.size() * (steps_to_look_up + arena_.food.size() / 16));
  return found;
}

void Search::add_children(const Goal& goal) {
  const std::size_t first = children_.size();
  const Side mover = goal.state.to_move();
  for (const Step step : steps_from(goal.state)) {
    const Goal next = after(goal, step);
    const auto [bounds, room, spread] = know(next.state);
    const Interval turns = bounds.of(goal.side);
    if (mover == goal.side ? turns.most <= next.turns : turns.least > next.turns) {
      children_.resize(first);
      children_.push_back({step});
      return;
    }
    Child child{
        step,
        {goal.side == Side::mouse ? -bounds.mouse.least : 0, bounds.cats.least, room, spread}};
    if (mover == Side::mouse) std::ranges::transform(child.rank, child.rank.begin(), std::negate());
    children_.push_back(child);
  }
  std::ranges::sort(std::span(children_).subspan(first), {}, [](const Child& child) {
    return std::tuple(child.rank, child.step.from, child.step.to);
  });
}

bool Search::wins(const Goal& goal) {
  if (const auto result = known_result(goal)) return *result;
  // Games are too long for the call stack.
  frames_.clear();
  children_.clear();
  for (open(goal); !frames_.empty();) advance();
  return known_result(goal).value();
}

void Search::open(const Goal& goal) {
  const std::size_t first = children_.size();
  add_children(goal);
  frames_.push_back({goal, first, first, goal.state.to_move() == goal.side ? never : 0});
}

void Search::advance() {
  Frame& frame = frames_.back();
  const bool chooses = frame.goal.state.to_move() == frame.goal.side;
  if (frame.next == children_.size()) return close(!chooses, frame.bound);

  const Goal child = after(frame.goal, children_[frame.next].step);
  const Interval turns = know(child.state).bounds.of(child.side);
  const bool won = turns.most <= child.turns;
  if (!won && turns.least <= child.turns) return open(child);

  const int bound = later(won ? turns.most : turns.least, frame.goal.turns - child.turns);
  if (won == chooses) return close(won, bound);
  frame.bound = chooses ? std::min(frame.bound, bound) : std::max(frame.bound, bound);
  ++frame.next;
}

void Search::close(bool won, int bound) {
  const Frame& frame = frames_.back();
  Bounds& bounds = known_.find_or_add(frame.goal.state).bounds;
  if (won) {
    bounds.prove_win(frame.goal.side, bound);
  } else {
    bounds.of(frame.goal.side).least = std::max(bounds.of(frame.goal.side).least, bound);
  }
  children_.resize(frame.first);
  frames_.pop_back();
}

Step Search::best_step(const State& state, std::optional<Forced> value) {
  const Side mover = state.to_move();
  // The winner must win in time, and the other side must not let it win sooner, or at all.
  Goal goal{opponent(mover), state, never - 1};
  if (value) goal = {value->by, state, value->by == mover ? value->turns : value->turns - 1};
  children_.clear();
  add_children(goal);
  const std::vector<Child> children(children_.begin(), children_.end());
  for (const Child& child : children) {
    const Goal next = after(goal, child.step);
    const auto is_won = [](Interval turns) { return turns.most != never; };
    const bool won = value ? wins(next) : is_won(deepen(next.state, is_won).of(goal.side));
    if (won == (goal.side == mover)) return child.step;
  }
  throw std::logic_error("no move keeps the position's value");
}

}  // namespace catmouse::pursuit::lookahead
