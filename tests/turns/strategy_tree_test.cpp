#include "turns/strategy_tree.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "pursuit/random_games.hpp"
#include "turns/step_facts.hpp"

namespace catmouse::turns {
namespace {

/// Plays every defence against a tree, as a reader would follow it.
class TreeReader {
 public:
  TreeReader(const Rules& rules, Values& values, const StrategyTree& tree)
      : rules_(rules), values_(values), tree_(tree) {}

  void follow_all(const Position& start) {
    if (start.to_move == tree_.side) return answer(start, std::nullopt);
    defend(start, std::nullopt);
  }

 private:
  void defend(const Position& position, std::optional<std::size_t> parent) {
    if (!followed_.emplace(position.mouse, position.cats, parent).second) return;
    rules_.for_each_move(position, [&](auto to) { answer(after_move(position, to), parent); });
  }

  bool covers(const Step& step, const Position& position) const {
    return std::ranges::any_of(step.replies, [&](const Places& reply) {
      return std::ranges::equal(reply, pieces_of(position, opponent(tree_.side)));
    });
  }

  void answer(const Position& position, std::optional<std::size_t> parent) {
    const auto applies = [&](const Step& step) {
      return step.parent == parent && covers(step, position);
    };
    ASSERT_EQ(std::ranges::count_if(tree_.steps, applies), 1);
    const auto step = std::ranges::find_if(tree_.steps, applies);
    std::optional<Forced> value = values_.forced(position);
    if (step->answer.empty()) {
      EXPECT_TRUE(value && value->by == Side::cat && value->turns <= 1);
      return;
    }
    ASSERT_NO_THROW(rules_.require_legal(position, step->answer));
    const Position next = after_move(position, step->answer);
    if (value) --value->turns;
    EXPECT_EQ(values_.forced(next), value);
    EXPECT_EQ(rules_.ending(next).has_value(), step->sequel == Step::Sequel::ending);
    if (step->sequel == Step::Sequel::steps) defend(next, step - tree_.steps.begin());
    if (step->sequel != Step::Sequel::shown) return;
    EXPECT_TRUE(std::ranges::any_of(step->shown_in, [&](std::size_t index) {
      const Step& earlier = tree_.steps.at(index);
      return &earlier < &*step && earlier.sequel == Step::Sequel::steps &&
             earlier.answer == step->answer && covers(earlier, next);
    }));
  }

  const Rules& rules_;
  Values& values_;
  const StrategyTree& tree_;
  std::set<std::tuple<int, Places, std::optional<std::size_t>>> followed_;
};

pursuit::Game small_game(Random& random) {
  pursuit::Game game{pursuit::random_arena(random, 10)};
  pursuit::add_random_food(random, game.arena);
  game.start = pursuit::random_position(random, game.arena, random.between(1, 2));
  return game;
}

TEST(StrategyTree, GivesEveryDefenceOneBestAnswer) {
  const Limits limits{.threads = 1};
  int references = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const pursuit::Game game = small_game(random);
    Budget budget(limits);
    const auto rules = rules_of(game);
    const auto values = values_of(game, budget);
    const bool is_whole = seed % 2 == 0;
    const StrategyTree tree =
        strategy_tree(*rules, *values, is_whole ? std::optional(1000) : std::nullopt, budget);
    ASSERT_EQ(tree.steps.empty(), rules->ending(game.start).has_value());
    if (!tree.steps.empty()) TreeReader(*rules, *values, tree).follow_all(game.start);
    EXPECT_TRUE(is_whole ? tree.is_complete() : tree.steps.size() <= 16 || tree.depth == 1);
    references += std::ranges::count(tree.steps, Step::Sequel::shown, &Step::sequel);
  }
  EXPECT_GT(references, 10);
}

TEST(StrategyTree, GoesOnFromAnyTurnOfAMatch) {
  const Limits limits{.threads = 1};
  int checked = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const pursuit::Game game = small_game(random);
    Budget budget(limits);
    const auto rules = rules_of(game);
    const auto values = values_of(game, budget);
    for (Match match(rules); !match.winner() && match.turns_played() < 6; ++checked) {
      const StrategyTree tree = next_steps(*rules, match, *values, budget);
      TreeReader(*rules, *values, tree).follow_all(match.position());
      const int wait = match.position().to_move == tree.side ? 1 : 2;
      for (const Step& step : tree.steps) EXPECT_EQ(step.turn, match.turns_played() + wait);
      for (bool is_whole = false; !is_whole;) {
        const std::vector<int> places = match.next_places();
        is_whole = match.move_piece(places[random.below(static_cast<int>(places.size()))]);
      }
    }
  }
  EXPECT_GT(checked, 100);
}

TEST(StrategyTree, TellsADetourFromTheRules) {
  // On this open 3x3 board, the mouse on 2,2 is nearer the food only on 0,2 and 2,0.
  const duel::Game game{{Grid({3, 3}), {0, 0}, 2, 2}, {{2, 2}, {1, 1}}};
  const auto facts_against = [&](int cat) {
    return facts_of(*rules_of(game), {}, {.replies = {{cat}}, .from = {8}, .answer = {7}});
  };
  const StepFacts facts = facts_against(5);
  EXPECT_EQ(facts.mouse_to_food, 2);
  EXPECT_EQ(facts.cats_to_food, 2);
  EXPECT_EQ(facts.cats_to_mouse, 2);
  EXPECT_TRUE(facts.is_detour);
  EXPECT_FALSE(facts.way_is_guarded);
  EXPECT_TRUE(facts_against(0).way_is_guarded);
}

}  // namespace
}  // namespace catmouse::turns
