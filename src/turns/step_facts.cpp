#include "turns/step_facts.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace catmouse::turns {
namespace {

using PlaceSet = std::set<int>;

/// Where a piece on its own could go.
Places moves_from(const Rules& rules, Side side, int place) {
  return rules.next_places({place, {place}, side}, {});
}

std::optional<int> moves_between(const Rules& rules, Side side, PlaceSet met,
                                 const PlaceSet& goals) {
  // A fact is not worth a search of a whole large map.
  int tries_left = 100'000;
  Places edge(met.begin(), met.end());
  for (int moves = 0; !edge.empty() && !goals.empty(); ++moves) {
    if (std::ranges::any_of(edge, [&](int place) { return goals.contains(place); })) return moves;
    for (const int place : std::exchange(edge, {})) {
      for (const int to : moves_from(rules, side, place)) {
        if (--tries_left == 0) return std::nullopt;
        if (met.insert(to).second) edge.push_back(to);
      }
    }
  }
  return std::nullopt;
}

/// The places that the cats hold or can move to.
PlaceSet covered_by(const Rules& rules, const Places& cats) {
  PlaceSet covered(cats.begin(), cats.end());
  for (const int cat : cats) {
    for (const int to : moves_from(rules, Side::cat, cat)) covered.insert(to);
  }
  return covered;
}

int count_safe_moves(const Rules& rules, const Position& position) {
  const PlaceSet covered = covered_by(rules, position.cats);
  return static_cast<int>(
      std::ranges::count_if(moves_from(rules, Side::mouse, position.mouse), [&](int to) {
        const auto winner = rules.ending({to, position.cats, Side::cat});
        return winner ? winner == Side::mouse : !covered.contains(to);
      }));
}

bool cats_want_food(const Rules& rules) {
  const Setup& setup = rules.setup();
  return !setup.food.empty() && rules.ending({setup.start.mouse, {setup.food.front()}});
}

/// For one of the mouse's steps.
void look_for_detour(const Rules& rules, const Step& step, const PlaceSet& food, StepFacts& facts) {
  const auto to_food = [&](int place) { return moves_between(rules, Side::mouse, {place}, food); };
  const std::optional<int> before = to_food(step.from.front());
  facts.is_detour = before && facts.mouse_to_food && *facts.mouse_to_food >= *before;
  if (!facts.is_detour) return;
  Places nearer = moves_from(rules, Side::mouse, step.from.front());
  std::erase_if(nearer, [&](int to) { return to_food(to).value_or(0) >= *before; });
  facts.way_is_guarded = std::ranges::all_of(step.replies, [&](const Places& cats) {
    const PlaceSet covered = covered_by(rules, cats);
    return std::ranges::all_of(nearer, [&](int to) { return covered.contains(to); });
  });
}

}  // namespace

StepFacts facts_of(const Rules& rules, const StrategyTree& tree, const Step& step) {
  const PlaceSet food(rules.setup().food.begin(), rules.setup().food.end());
  if (step.sequel == Step::Sequel::ending) {
    const auto eats = [&](int place) { return food.contains(place); };
    return {.takes_food = (tree.side == Side::mouse || cats_want_food(rules)) &&
                          std::ranges::any_of(step.answer, eats)};
  }
  StepFacts facts;
  PlaceSet mice;
  PlaceSet cats;
  for (const Places& reply : step.replies) {
    const Position position = tree.position_of(step.answer, reply, opponent(tree.side));
    mice.insert(position.mouse);
    cats.insert(position.cats.begin(), position.cats.end());
    facts.safe_moves = std::max(facts.safe_moves, count_safe_moves(rules, position));
  }
  facts.mouse_to_food = moves_between(rules, Side::mouse, mice, food);
  if (cats_want_food(rules)) facts.cats_to_food = moves_between(rules, Side::cat, cats, food);
  facts.cats_to_mouse = moves_between(rules, Side::cat, cats, mice);
  if (tree.side == Side::mouse) look_for_detour(rules, step, food, facts);
  return facts;
}

}  // namespace catmouse::turns
