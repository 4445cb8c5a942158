#include <cmath>
#include <limits>
#include <map>
#include <stdexcept>

#include "catmouse/hunt_heuristic.hpp"
#include "support/drawn_hunts.hpp"
#include "support/plain_hunt.hpp"

namespace catmouse::hunt {
namespace {

using testing::cost_of;
using testing::draw;
using testing::position_of;
using testing::standard_hunt;

double no_estimate(const State& /*state*/) { return 0; }

/// The popular heuristic that forgets that the mouse moves too.
double straight_line(const State& state) {
  return std::sqrt(squared_distance(state.cats[0], *state.world.mice[0])) / std::sqrt(5.0);
}

/// Half moves from 0 to 3, which are right in some states and wrong in others.
double scattered(const State& state) {
  const Cell cat = state.cats.back();
  return (cat.row * 5 + cat.col * 3 + std::ssize(state.world.cheeses)) % 7 / 2.0;
}

Game draw_audited_game() { return testing::draw_game_and_readings({{4, 4}, draw(1, 2), 2, 4, 2}); }

RC_GTEST_PROP(States, StepAsThePlainRulesDo, ()) {
  State state = first_state(draw_audited_game());
  const testing::PlainHuntRules rules(state);
  while (!winner_of(state)) {
    RC_ASSERT(legal_moves(state, 0) == rules.moves_from(state.cats[0]));
    RC_ASSERT(cost_of(solve_from(state)) == testing::Exhaustive(state).value().best);
    const testing::HuntPosition child = *rc::gen::elementOf(rules.children_of(position_of(state)));
    state = next_state(state, child.cats);
    RC_ASSERT(state == rules.state_of(child));
  }
  RC_ASSERT(winner_of(state) == testing::PlainHuntRules::winner(position_of(state)));
  RC_ASSERT(legal_moves(state, 0).empty());
}

TEST(States, ThatBreakTheRulesAreRefused) {
  State state = first_state(standard_hunt());
  const std::vector<Cell> legal{{5, 4}};
  EXPECT_THROW(legal_moves(state, 1), InputError);
  EXPECT_THROW(next_state(state, state.cats), InputError);
  state.rules.readings.mouse_target = MouseTarget::keep;
  EXPECT_THROW(next_state(state, legal), InputError);
  EXPECT_THROW(solve_from(state), InputError);
  EXPECT_THROW(solve_with(no_estimate, state), InputError);
  EXPECT_THROW(first_state({}), InputError);
  EXPECT_THROW(audit(no_estimate, std::vector<Game>(1)), InputError);
}

RC_GTEST_PROP(OwnHeuristic, NeverChangesTheWinnerAndIsNeverCalledOptimal, ()) {
  const State start = first_state(draw_audited_game());
  const std::optional<Cost> best = testing::Exhaustive(start).value().best;
  RC_ASSERT(cost_of(solve_with(no_estimate, start)) == best);
  const auto hopeless = [](const State&) { return std::numeric_limits<double>::infinity(); };
  for (const OwnHeuristic& heuristic :
       std::vector<OwnHeuristic>{no_estimate, scattered, hopeless}) {
    const Solution solution = solve_with(heuristic, start);
    RC_ASSERT(solution.winner == (best ? Side::cat : Side::mouse));
    if (best) RC_ASSERT(!solution.chase->optimal);
  }
}

TEST(OwnHeuristic, ExpandsWhatTheSameBuiltInOneDoes) {
  for (int seed = 0; seed < 20; ++seed) {
    const Game game = testing::random_hunt({{12, 12}}, seed);
    const Solution own = solve_with(straight_line, first_state(game));
    const Solution built_in = solve(game, {"astar:euclid"});
    EXPECT_EQ(own.expanded, built_in.expanded);
    EXPECT_EQ(own.chase, built_in.chase);
  }
}

TEST(OwnHeuristic, PassesItsExceptionsOnAndMayNotGiveNaN) {
  const std::vector games{standard_hunt()};
  const auto broken = [](const State&) -> double { throw std::domain_error("mine"); };
  EXPECT_THROW(solve_with(broken, first_state(games[0])), std::domain_error);
  EXPECT_THROW(audit(broken, games), std::domain_error);
  const auto undefined = [](const State&) { return std::nan(""); };
  EXPECT_THROW(solve_with(undefined, first_state(games[0])), InputError);
  EXPECT_THROW(audit(undefined, games), InputError);
}

/// The least estimate of a successor that the mice have not won.
double least_next_estimate(const State& state) {
  const testing::PlainHuntRules rules(state);
  double least = std::numeric_limits<double>::infinity();
  for (const testing::HuntPosition& child : rules.children_of(position_of(state))) {
    const std::optional<Side> winner = testing::PlainHuntRules::winner(child);
    if (winner != Side::mouse)
      least = std::min(least, winner ? 0 : scattered(rules.state_of(child)));
  }
  return least;
}

RC_GTEST_PROP(Audit, FindsExactlyWhatExhaustiveSearchDoes, ()) {
  const std::vector games{draw_audited_game()};
  std::uint64_t states = 0;
  std::map<testing::HuntPosition, double> overestimates;
  std::map<testing::HuntPosition, double> inconsistencies;
  testing::Exhaustive(first_state(games[0]))
      .for_each_open_state([&](const State& state, const auto& value) {
        ++states;
        if (value.best && scattered(state) > *value.fewest_moves)
          overestimates[position_of(state)] = *value.fewest_moves;
        const double next = least_next_estimate(state);
        if (scattered(state) > next + 1) inconsistencies[position_of(state)] = next;
      });

  const Audit found = audit(scattered, games, {}, 1'000'000);
  RC_ASSERT(found.states == states);
  RC_ASSERT(found.overestimates.size() == overestimates.size());
  RC_ASSERT(found.inconsistencies.size() == inconsistencies.size());
  for (const Overestimate& over : found.overestimates) {
    RC_ASSERT(over.estimate == scattered(over.state));
    RC_ASSERT(overestimates.extract(position_of(over.state)).mapped() == over.true_moves);
  }
  for (const Inconsistency& drop : found.inconsistencies) {
    RC_ASSERT(inconsistencies.at(position_of(drop.state)) == drop.next_estimate);
    RC_ASSERT(next_state(drop.state, drop.next.cats) == drop.next);
  }
}

TEST(Audit, ListsTheSmallestCasesFirstAndCountsThemAll) {
  const std::vector games{standard_hunt(), testing::hunt_of({".....", ".F...", ".CMF."})};
  const Audit all = audit(straight_line, games, {}, 1'000'000);
  const Audit few = audit(straight_line, games, {}, 2);
  ASSERT_GT(all.overestimates.size(), 2);
  ASSERT_EQ(few.overestimates.size(), 2);
  EXPECT_EQ(few.overestimate_count, all.overestimates.size());
  EXPECT_EQ(few.inconsistency_count, all.inconsistencies.size());
  EXPECT_EQ(few.overestimates[1].state, all.overestimates[1].state);
  EXPECT_EQ(all.overestimates.front().state.size, games[1].size);
  EXPECT_TRUE(std::ranges::is_sorted(all.overestimates, {}, [](const Overestimate& over) {
    return std::tuple(over.state.size.cell_count(), over.state.world.cheeses.size(),
                      over.true_moves);
  }));
}

TEST(Audit, ForgivesRoundingErrors) {
  const auto exact = [](const State& state) {
    const std::optional<Cost> best = cost_of(solve_from(state, {"astar"}));
    return best ? best->moves + 1e-12 : std::numeric_limits<double>::infinity();
  };
  const Audit found = audit(exact, std::vector{standard_hunt()});
  EXPECT_GT(found.states, 100);
  EXPECT_EQ(found.overestimate_count + found.inconsistency_count, 0);
}

TEST(Audit, StopsAtEachLimit) {
  const std::vector games{testing::random_hunt({{200, 200}, 5, 2, 3}, 1)};
  for (const Limits& limits :
       {Limits{.seconds = 1e-9}, Limits{.memory_bytes = 500'000}, Limits{.nodes = 50}}) {
    EXPECT_THROW(audit(no_estimate, games, limits), GaveUp);
  }
  EXPECT_THROW(audit(no_estimate, games, {.cancelled = [] { return true; }}), Cancelled);
}

}  // namespace
}  // namespace catmouse::hunt
