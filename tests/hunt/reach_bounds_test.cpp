#include <algorithm>

#include "hunt/check.hpp"
#include "hunt/reach/beam.hpp"
#include "hunt/reach/meal_bound.hpp"
#include "support/drawn_hunts.hpp"
#include "support/plain_hunt.hpp"

namespace catmouse::hunt::reach {
namespace {

using testing::cost_of;
using testing::draw_game_and_readings;
using testing::hunt_of;
using testing::random_hunt;

/// A task at the start of a game, with all that it refers to.
struct Rig {
  explicit Rig(const Game& game) : start(start_of(game)) {}

  int least_meals_to_come(int enough) {
    return least_meals(task.branch.forecast, Schedule::no_deadline, enough, pack, effort);
  }

  /// Takes the branch in which the next mouse to eat is caught.
  bool catch_next() {
    const Branch before = task.branch;
    return brancher.catch_mouse(brancher.step_to_meal(task.branch), before, task.branch);
  }

  State start;
  Limits limits;
  Budget budget{limits};
  Effort effort{budget};
  Pack pack{start, budget};
  Task task{Branch(start, pack, effort), effort};
  Observer observer;
  Brancher brancher{pack, task, observer};
};

/// A game that the cats won.
struct Win {
  Cost cost;
  std::vector<int> meals_of_mouse;
};

/// Plays by the plain rules. The cats move at random, but mostly pounce when they can.
std::optional<Win> play_out(const Game& game, Random& random) {
  State state = start_of(game);
  Win win{.meals_of_mouse = std::vector<int>(game.mice.size())};
  for (; !ending(state.world); ++win.cost.moves) {
    World next = state.world;
    move_mice(next, state.rules);
    std::vector<Cell> cats;
    for (const Cell cat : state.cats) {
      const std::vector<Cell> moves = legal_moves(state.size, game.readings, cat);
      const auto pounce = std::ranges::find_first_of(moves, next.mice);
      const bool pounces = pounce != moves.end() && random.below(8) != 0;
      cats.push_back(pounces ? *pounce : moves[random.below(static_cast<int>(moves.size()))]);
    }
    const std::vector<MouseMove> moves = play_move(state, cats);
    for (std::size_t mouse = 0; mouse < moves.size(); ++mouse) {
      win.meals_of_mouse[mouse] += static_cast<int>(moves[mouse].eaten.size());
      win.cost.cheese_eaten += static_cast<int>(moves[mouse].eaten.size());
    }
  }
  return ending(state.world) == Side::cat ? std::optional(win) : std::nullopt;
}

/// With a bound of just one move more, every step toward the win must be allowed.
void require_not_pruned(const Game& game, Win win) {
  Rig rig(game);
  Branch& branch = rig.task.branch;
  rig.task.bound = {win.cost.cheese_eaten, win.cost.moves + 1};
  while (branch.forecast.free_mice() != 0) {
    RC_ASSERT(rig.brancher.can_beat_bound(branch));
    const int mouse = branch.forecast.next_to_eat();
    const bool eats = win.meals_of_mouse[mouse]-- > 0;
    const bool allowed = eats ? rig.brancher.let_eat(mouse, branch) : rig.catch_next();
    RC_ASSERT(allowed);
  }
  RC_ASSERT(rig.brancher.can_beat_bound(branch));
  rig.brancher.finish(branch);
  RC_ASSERT(rig.task.plan.has_value());
  RC_ASSERT(grade(game, *rig.task.plan).played <= win.cost);
}

RC_GTEST_PROP(ReachBounds, NeverRuleOutAGameThatWasPlayed, ()) {
  const Game game = draw_game_and_readings({{12, 14}, 5, 12, 90, 2});
  Random random(testing::draw(0, 1 << 30));
  for (int attempt = 0; attempt < 3; ++attempt) {
    if (const std::optional<Win> win = play_out(game, random)) require_not_pruned(game, *win);
  }
}

RC_GTEST_PROP(ReachBounds, LeaveTheCostThatATextbookSearchFinds, ()) {
  const Game game = draw_game_and_readings({{6, 6}, 2, 6, 14, 2});
  const Solution textbook = solve(game, {"astar:intercept"}, {.nodes = 20'000});
  RC_PRE(!textbook.gave_up);
  RC_ASSERT(cost_of(solve(game)) == cost_of(textbook));

  // A beam that drops nothing is exact too.
  Rig rig(game);
  Beam(rig.pack, rig.task, rig.observer).run(1000);
  RC_ASSERT(rig.task.plan.has_value() == textbook.chase.has_value());
  if (textbook.chase) RC_ASSERT(grade(game, *rig.task.plan).played == textbook.chase->cost);
}

/// These boards are wide for their one cat, so that many meals are taken out of turn.
RC_GTEST_PROP(SureMeals, LeaveTheCostThatExhaustiveSearchFinds, ()) {
  Game game = random_hunt({{5, 8}, 1, testing::draw(2, 3), 7, testing::draw(1, 2)},
                          testing::draw(0, 1 << 30));
  game.readings = testing::draw_readings();
  RC_ASSERT(cost_of(solve(game)) == testing::Exhaustive(start_of(game)).value().best);
}

/// One way through the search's choices, until the mice are caught or one cheese is left.
struct History {
  /// For each mouse, the move of each meal.
  std::vector<std::vector<int>> meals;
  MouseSet caught = 0;
  int out_of_turn = 0;
};

History choose_at_random(const Game& game, Random& random) {
  Rig rig(game);
  Forecast& forecast = rig.task.branch.forecast;
  History history{std::vector<std::vector<int>>(game.mice.size())};
  const auto eat = [&](int mouse) {
    history.meals[mouse].push_back(forecast.meal_move(mouse));
    history.out_of_turn += mouse == forecast.next_to_eat() ? 0 : 1;
    forecast.eat(mouse, rig.pack, rig.effort);
  };
  while (forecast.free_mice() != 0 && forecast.cheese_left() > 1) {
    const int next = forecast.next_to_eat();
    if (forecast.chances(next).empty() || random.below(3) != 0) {
      eat(next);
    } else {
      forecast.remove(next);
      history.caught |= 1U << next;
    }
    forecast.catch_up();
    for (const int mouse : Members(forecast.free_mice())) {
      if (forecast.cheese_left() > 1 && forecast.is_sure_to_eat(mouse)) eat(mouse);
    }
  }
  return history;
}

/// The moves of the meals by the plain rules, if the caught mice leave after as many.
std::vector<std::vector<int>> plain_meals(const Game& game, const History& history) {
  State state = start_of(game);
  std::vector<std::vector<int>> meals(game.mice.size());
  for (int move = 1; !ending(state.world); ++move) {
    for (const int mouse : Members(history.caught)) {
      if (meals[mouse].size() == history.meals[mouse].size()) remove_mouse(state.world, mouse);
    }
    // A fast mouse may have its last meal, and be caught on the next cheese, all in one move.
    MouseSet stopped = 0;
    const auto meets_cat = [&](std::size_t mouse, Cell) { return (stopped >> mouse & 1U) != 0; };
    std::vector<MouseMove> moves;
    for (const int mouse : Members(history.caught)) {
      World trial = state.world;
      move_mice(trial, state.rules, meets_cat, moves);
      const std::size_t eaten = meals[mouse].size() + moves[mouse].eaten.size();
      if (eaten > history.meals[mouse].size()) stopped |= 1U << mouse;
    }
    move_mice(state.world, state.rules, meets_cat, moves);
    for (std::size_t mouse = 0; mouse < moves.size(); ++mouse) {
      meals[mouse].insert(meals[mouse].end(), moves[mouse].eaten.size(), move);
    }
  }
  return meals;
}

RC_GTEST_PROP(SureMeals, ComeAsThePlainRulesHaveThem, ()) {
  Random random(testing::draw(0, 1 << 30));
  int out_of_turn = 0;
  for (int board = 0; board < 4; ++board) {
    Game game = random_hunt({{20, 40}, 1, 16, 150, testing::draw(1, 3)}, random.below(1 << 30));
    game.readings = testing::draw_readings();
    const History history = choose_at_random(game, random);
    std::vector<std::vector<int>> expected = plain_meals(game, history);
    // The history leaves out the last cheese, which must be the only difference.
    std::size_t left_out = 0;
    for (std::size_t mouse = 0; mouse < expected.size(); ++mouse) {
      if (expected[mouse].size() <= history.meals[mouse].size()) continue;
      expected[mouse].pop_back();
      ++left_out;
    }
    RC_ASSERT(left_out <= 1U);
    RC_ASSERT(history.meals == expected);
    out_of_turn += history.out_of_turn;
  }
  RC_ASSERT(out_of_turn > 0);
}

/// Each mouse is one step from its own cheese, and each cheese one leap from the cat.
Game three_at_once() { return hunt_of({"MF.FM", ".....", "..C..", ".....", "MF..."}); }

TEST(ReachBounds, CountTheMiceThatTheCatsAreTooFewFor) {
  EXPECT_EQ(Rig(three_at_once()).least_meals_to_come(2), 2);
}

TEST(ReachBounds, PinTwoCatsThatCouldSwapTheirCaptures) {
  // Either cat can leap to any of the cheeses, so no one capture ties a cat down.
  Game game = three_at_once();
  game.cats.push_back(game.cats.front());
  Rig rig(game);
  ASSERT_TRUE(rig.catch_next());
  EXPECT_TRUE(rig.task.branch.forecast.within_reach(2, Schedule::no_deadline));
  ASSERT_TRUE(rig.catch_next());
  EXPECT_FALSE(rig.task.branch.forecast.within_reach(2, Schedule::no_deadline));
}

TEST(ReachBounds, AWiderBeamFindsABetterPlan) {
  const Game game = random_hunt({{50, 50}, 4, 32, 128}, 1);
  const auto cost_with = [&](std::size_t width) {
    Rig rig(game);
    Beam(rig.pack, rig.task, rig.observer).run(width);
    return grade(game, rig.task.plan.value()).played;
  };
  EXPECT_LT(cost_with(16), cost_with(1));
}

TEST(ReachNodeLimit, CountsCapturesWithinOneMove) {
  // Each cat can stop either of two meals on the first move.
  Game game{.size = {200, 200}, .cheeses = {{199, 199}}};
  for (int cat = 0; cat < 15; ++cat) {
    const int row = 10 * cat;
    game.cats.push_back({row + 2, 2});
    game.mice.insert(game.mice.end(), {{row, 0}, {row, 4}});
    game.cheeses.insert(game.cheeses.end(), {{row, 1}, {row, 3}});
  }
  const Solution solution = solve(game, {}, {.nodes = 10});
  EXPECT_EQ(solution.gave_up.value().resource(), Resource::nodes);
  EXPECT_EQ(solution.generated, 10);
}

TEST(ReachNodeLimit, BoundsTheWorkOfSharingOut) {
  // The limits are polled after a fixed amount of work, so the polls measure it.
  for (int seed = 0; seed < 20; ++seed) {
    int polls = 0;
    const Limits limits{.nodes = 300, .cancelled = [&] { return ++polls > 100; }};
    EXPECT_LE(solve(random_hunt({{50, 50}, 16, 32, 3}, seed), {}, limits).expanded, 300);
  }
}

}  // namespace
}  // namespace catmouse::hunt::reach
