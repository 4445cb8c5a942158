// The search from one start, and each of its bounds alone, against the table.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>

#include "pursuit/lookahead/race.hpp"
#include "pursuit/lookahead/search.hpp"
#include "pursuit/random_games.hpp"
#include "pursuit/rules.hpp"
#include "pursuit/small_graphs.hpp"

namespace catmouse::pursuit::lookahead {
namespace {

/// Runs the same tests on other cases with --gtest_shuffle and --gtest_repeat.
int run_seed() {
  return GTEST_FLAG_GET(shuffle) ? ::testing::UnitTest::GetInstance()->random_seed() : 0;
}

int turns_for(Side side, std::optional<Forced> forced) {
  return forced && forced->by == side ? forced->turns : never;
}

/// What the cats can do about a mouse that keeps to a route, from the rules alone. Each cat is
/// followed by itself, as the set of places that it can be on.
class RouteCheck {
 public:
  RouteCheck(const Arena& arena, const Position& start) : arena_(arena), start_(start) {
    for (const int cat : start.cats) cats_.push_back({cat});
  }

  /// The mouse's win, or the cats' earliest. None if there is neither within so many turns.
  std::optional<Forced> result(const Route& route, int turns) {
    std::vector<int> mouse{start_.mouse};
    std::size_t walked = 0;
    Side side = start_.to_move;
    for (int turn = 1; turn <= turns; ++turn, side = opponent(side)) {
      if (side == Side::cat) {
        spread();
      } else if (walked < route.places.size()) {
        EXPECT_THAT(options(arena_, side, mouse[0]), ::testing::Contains(route.places[walked]));
        mouse = {route.places[walked++]};
      } else {
        const Square square = route.square.value();
        EXPECT_THAT(square, ::testing::Contains(mouse[0]));
        mouse.assign(square.begin(), square.end());
      }
      const bool dodges = mouse.size() > 1;
      if (cats_on(mouse) > (dodges ? 1 : 0)) return Forced{Side::cat, turn};
      if (arena_.cat_on_food == CatOnFood::wins && cats_on(arena_.food) > 0) {
        return Forced{Side::cat, turn};
      }
      if (!dodges && has_food(arena_, mouse[0])) return Forced{Side::mouse, turn};
    }
    return std::nullopt;
  }

 private:
  void spread() {
    for (std::set<int>& places : cats_) {
      for (const int from : std::set(places)) {
        for (const int to : steps(arena_, Side::cat, from)) places.insert(to);
      }
    }
  }

  std::ptrdiff_t cats_on(const std::vector<int>& places) const {
    return std::ranges::count_if(cats_, [&](const std::set<int>& cat) {
      return std::ranges::any_of(places, [&](int place) { return cat.contains(place); });
    });
  }

  const Arena& arena_;
  const Position& start_;
  std::vector<std::set<int>> cats_;
};

/// Holds the search and its parts to one arena's table, and counts what they proved.
class Comparison {
 public:
  Comparison(const Arena& arena, int cats, std::map<std::string, int>& counts)
      : arena_(arena), table_(arena, cats, limits_), counts_(counts) {}

  void check(const Position& position, int horizon_turns) {
    if (ending(arena_, position)) return;
    ++counts_["positions"];
    effort_.allow(1 << 30);
    Surveyor surveyor(arena_, effort_, budget_);
    surveyor.look_ahead(horizon_turns);
    const Race race = run_race(arena_, State(position), surveyor);
    check_race(position, race);
    Walker walker(arena_, surveyor, effort_, budget_);
    const Walk walk = walker.walk(State(position), race);
    check_walk(position, walk, walker);
    check_search(position);
  }

 private:
  void check_race(const Position& position, const Race& race) {
    for (const Side side : {Side::mouse, Side::cat}) {
      const int turns = turns_for(side, table_.forced(position));
      EXPECT_LE(race.bounds.of(side).least, turns);
      EXPECT_GE(race.bounds.of(side).most, turns);
    }
    if (race.runner >= 0) ++counts_[race.deadline == never ? "guards" : "races"];
  }

  void check_walk(const Position& position, const Walk& walk, const Walker& walker) {
    const auto forced = table_.forced(position);
    EXPECT_GE(walk.eats_on, turns_for(Side::mouse, forced));
    EXPECT_LE(walk.lasts_until, turns_for(Side::cat, forced));

    const bool eats = walk.eats_on != never;
    const int turns = eats ? walk.eats_on : std::min(walk.lasts_until - 1, 40);
    const Route route = walker.route(turns);
    const auto result = RouteCheck(arena_, position).result(route, turns);
    EXPECT_EQ(turns_for(Side::cat, result), never);
    if (eats) {
      EXPECT_EQ(turns_for(Side::mouse, result), turns);
    }
    ++counts_[eats ? "walks to food" : (route.square ? "dodges" : "waits")];
  }

  void check_search(const Position& position) {
    const auto forced = table_.forced(position);
    // Some standoffs have no proof of this kind, and take whatever they are allowed.
    effort_.allow(forced ? 1 << 20 : 1 << 14);
    try {
      Search fresh(arena_, effort_, budget_);
      Search& search = counts_["positions"] % 2 == 0 ? fresh : seasoned_;
      EXPECT_EQ(search.winner(position), forced ? std::optional(forced->by) : std::nullopt);
      const Solution solution = search.solve(position);
      ASSERT_EQ(solution.forced, forced);
      replay(position, solution);
      const Position next = play(position, search.best_move(position, forced));
      EXPECT_EQ(table_.forced(next).has_value(), forced.has_value());
      ++counts_[forced ? "wins" : "standoffs"];
    } catch (const OutOfWork&) {
      ++counts_[forced ? "wins left" : "standoffs left"];
    }
  }

  void replay(Position position, const Solution& solution) {
    int left = solution.forced ? solution.forced->turns : 0;
    ASSERT_EQ(std::ssize(solution.line), left);
    for (const Move& move : solution.line) {
      ASSERT_EQ(move.by, position.to_move);
      position = play(position, move.to);
      ASSERT_EQ(table_.forced(position), (Forced{solution.forced->by, --left}));
    }
  }

  Position play(const Position& position, const std::vector<int>& to) const {
    require_legal(arena_, position, to);
    return after_move(position, to);
  }

  const Limits limits_{.threads = 1};
  Budget budget_{limits_};
  const Arena& arena_;
  Table table_;
  Effort effort_{budget_};
  /// It keeps what it learnt of the earlier positions, even those that it did not settle.
  Search seasoned_{arena_, effort_, budget_};
  std::map<std::string, int>& counts_;
};

class TheLookahead : public ::testing::Test {
 protected:
  void compare(Random& random, Arena arena, int cats, int positions) {
    add_random_food(random, arena);
    Comparison comparison(arena, cats, counts_);
    for (int tried = 0; tried < positions && !HasFailure(); ++tried) {
      comparison.check(random_position(random, arena, cats), random.below(40));
    }
  }

  /// No comparison may pass for want of anything to compare.
  void expect_proofs_by(const std::vector<std::string>& devices) {
    for (const std::string& device : devices) EXPECT_GT(counts_[device], 0) << device;
    EXPECT_LE(4 * counts_["wins left"], counts_["wins"]);
    for (const auto& [name, count] : counts_) RecordProperty(name, count);
  }

 private:
  std::map<std::string, int> counts_;
};

TEST_F(TheLookahead, AgreesWithTheTableOnEveryGraphOfUpToEightVertices) {
  Random random(run_seed(), 0);
  for (int vertices = 2; vertices <= 8; ++vertices) {
    for_each_graph(generated(std::to_string(vertices)), [&](std::span<const std::uint64_t> rows) {
      Arena arena = random_arena(random, 2);
      arena.board = graph_of(rows);
      arena.cat_moves = arena.mouse_moves = Shape::jump(1);
      compare(random, arena, random.between(1, 2), vertices < 8 ? 4 : 1);
    });
  }
  expect_proofs_by({"races", "guards", "walks to food", "waits", "wins", "standoffs"});
}

TEST_F(TheLookahead, AgreesWithTheTableUnderEverySetting) {
  for (int seed = 0; seed < 600 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(run_seed() + 1, seed);
    const int cats = 1 + seed % 4;
    const int most_places = std::array{120, 48, 18, 9}[cats - 1];
    compare(random, random_arena(random, most_places), cats, 8);
  }
  expect_proofs_by({"races", "guards", "walks to food", "waits", "dodges", "wins", "standoffs"});
}

/// The rules under which the mouse can dodge, and those that are one change from them.
TEST_F(TheLookahead, AgreesWithTheTableOnMaps) {
  for (int seed = 0; seed < 100 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(run_seed() + 2, seed);
    const int cats = 1 + seed % 3;
    const int side = std::array{18, 10, 6}[cats - 1];
    Grid grid({side, side});
    const double walls = random.fraction() * 0.35;
    for (int place = 1; place < side * side; ++place) {
      grid.set_wall(grid.size().cell_at(place), random.fraction() < walls);
    }
    const auto shape = [&] { return random.below(3) == 0 ? random_shape(random) : Shape::jump(1); };
    compare(random,
            {.board = grid,
             .cat_moves = shape(),
             .mouse_moves = shape(),
             .cat_pass = random.below(4) > 0,
             .mouse_pass = random.below(4) > 0,
             .lazy = random.below(4) == 0,
             .cat_on_food = static_cast<CatOnFood>(random.below(3))},
            cats, 10);
  }
  expect_proofs_by({"races", "walks to food", "waits", "dodges", "wins", "standoffs"});
}

}  // namespace
}  // namespace catmouse::pursuit::lookahead
