#include "turns/step_facts.hpp"

#include <algorithm>
#include <map>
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

/// The mouse's ways to the food.
class FoodWays {
 public:
  FoodWays(const Rules& rules, const PlaceSet& food) : rules_(rules), food_(food) {}

  std::optional<int> moves_from_place(int place) {
    const auto [known, is_new] = distances_.try_emplace(place);
    if (is_new) known->second = moves_between(rules_, Side::mouse, {place}, food_);
    return known->second;
  }

  /// Whether the cats cover each place that would bring the mouse nearer.
  bool are_guarded(int mouse, const Places& cats) {
    const std::optional<int> now = moves_from_place(mouse);
    const PlaceSet covered = covered_by(rules_, cats);
    return now && std::ranges::all_of(moves_from(rules_, Side::mouse, mouse), [&](int to) {
             return !food_.contains(to) && (covered.contains(to) || moves_from_place(to) >= now);
           });
  }

 private:
  const Rules& rules_;
  const PlaceSet& food_;
  std::map<int, std::optional<int>> distances_;
};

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
  if (!facts.mouse_to_food) return facts;
  FoodWays ways(rules, food);
  const bool is_mouse = tree.side == Side::mouse;
  const auto before = is_mouse ? ways.moves_from_place(step.from.front()) : std::nullopt;
  facts.is_detour = before && facts.mouse_to_food >= before;
  facts.way_is_guarded = std::ranges::all_of(step.replies, [&](const Places& reply) {
    return is_mouse ? ways.are_guarded(step.from.front(), reply)
                    : ways.are_guarded(reply.front(), step.answer);
  });
  return facts;
}

}  // namespace catmouse::turns
