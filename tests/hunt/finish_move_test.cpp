#include "hunt/finish_move.hpp"

#include <gtest/gtest.h>

#include <optional>

#include "support/drawn_hunts.hpp"
#include "support/plain_hunt.hpp"

namespace catmouse::hunt {
namespace {

/// The least cost of a win that goes on from the cats that have moved, by trying everything.
std::optional<Cost> least_cost_after(const Match& match) {  // NOLINT(misc-no-recursion)
  if (match.moved_cats().empty()) {
    const std::optional<Cost> rest = testing::Exhaustive(match.state()).value().best;
    if (!rest) return std::nullopt;
    return Cost{match.cost().cheese_eaten + rest->cheese_eaten, match.cost().moves + rest->moves};
  }
  std::optional<Cost> least;
  for (const Cell to : match.legal_moves()) {
    Match next = match;
    next.move_cat(to);
    const std::optional<Cost> cost = least_cost_after(next);
    if (cost && (!least || *cost < *least)) least = cost;
  }
  return least;
}

RC_GTEST_PROP(FinishMove, FindsTheBestPlanThatBeginsWithTheCatsThatHaveMoved, ()) {
  const Game game = testing::draw_game({.size = {4, 4}, .cats = 3, .mice = 2, .cheeses = 2});
  RC_PRE(game.cats.size() > 1U);
  Match match(game);
  const Cell leap = *rc::gen::elementOf(match.legal_moves());
  match.move_cat(leap);
  const Limits limits{.threads = 1};
  Budget budget(limits);
  const Solution solution = finish_move(match, {}, budget);
  const std::optional<Cost> least = least_cost_after(match);
  RC_ASSERT((solution.winner == (least ? Side::cat : Side::mouse)));
  if (!least) return;

  const Chase& chase = solution.chase.value();
  RC_ASSERT((chase.optimal && chase.cost == *least && chase.plan[0][0] == leap));
  std::vector<Capture> captures;
  match.replay(chase.plan, [&](const Move& move) {
    RC_ASSERT((chase.mice.at(move.number - 1)[0] == move.mice[0].cell));
    for (const Capture& capture : captures_of(move)) captures.push_back(capture);
  });
  RC_ASSERT((match.winner() == Side::cat && match.cost() == *least && chase.captures == captures));
}

TEST(FinishMove, ClaimsNothingWhenThereAreTooManyWays) {
  // Only the first cat can catch the mouse at once, and it leaps the other way.
  Match match(Game{.size = {40, 40},
                   .cats = {{2, 2}, {20, 20}, {25, 25}, {30, 30}, {35, 35}},
                   .mice = {{0, 0}},
                   .cheeses = {{0, 39}}});
  match.move_cat({4, 3});
  const Limits limits{.threads = 1};
  Budget budget(limits);
  const Solution solution = finish_move(match, {}, budget);
  EXPECT_EQ(solution.gave_up.value().resource(), Resource::nodes);
  EXPECT_GT(solution.chase.value().cost.moves, 1);
  EXPECT_FALSE(solution.chase.value().optimal);
}

}  // namespace
}  // namespace catmouse::hunt
