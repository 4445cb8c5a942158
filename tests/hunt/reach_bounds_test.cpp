#include <algorithm>

#include "hunt/check.hpp"
#include "hunt/reach/beam.hpp"
#include "hunt/reach/meal_bound.hpp"
#include "support/drawn_hunts.hpp"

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
    return least_meals(task.branch.forecast, Schedule::no_deadline, enough, pack.mobility(),
                       effort);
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
