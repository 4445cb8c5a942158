// Each device for bounding a number: its witness against plain code, and its claim against the
// table.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <vector>

#include "pursuit/bounds/haven.hpp"
#include "pursuit/bounds/narrower.hpp"
#include "pursuit/large_boards.hpp"
#include "pursuit/number.hpp"
#include "pursuit/random_games.hpp"
#include "pursuit/regions.hpp"
#include "pursuit/small_graphs.hpp"
#include "pursuit/witnesses.hpp"

namespace catmouse::pursuit {
namespace {

using ::testing::HasSubstr;

const Limits unshared{.threads = 1};

int tabled_number(const Arena& arena) {
  Budget budget(unshared);
  const std::vector<int> places = places_of(arena.board);
  Part part(arena, places, budget);
  int cats = 1;
  while (!part.can_catch_by_table(cats)) ++cats;
  return cats;
}

Graph graph_with(const MoveLists& moves) {
  std::vector<std::vector<int>> lists;
  for (int from = 0; from < moves.size(); ++from) {
    std::erase(lists.emplace_back(moves[from].begin(), moves[from].end()), from);
  }
  return Graph(lists);
}

Graph largest_part(const Arena& arena) {
  Budget budget(unshared);
  return graph_with(classic_moves(arena, Parts(arena, budget).all().front(), budget));
}

Arena random_map(Random& random, int side) {
  Grid grid({random.between(side / 2, side), side});
  const double walls = random.fraction() * 0.3;
  for (int place = 1; place < grid.size().cell_count(); ++place) {
    grid.set_wall(grid.size().cell_at(place), random.fraction() < walls);
  }
  const std::vector shapes{Shape::jump(1), Shape::jump(1), Shape::king(), Shape::knight(),
                           Shape::jump(2)};
  const Shape& shape = shapes[random.below(static_cast<int>(shapes.size()))];
  return {.board = grid, .cat_moves = shape, .mouse_moves = shape};
}

/// A connected graph, on which each device says whether it proves its bound. Each witness is
/// checked.
class Devices {
 public:
  Devices(Graph graph, std::int64_t steps) : arena_{.board = std::move(graph)}, steps_(steps) {}

  const Arena& arena() const { return arena_; }
  const witness::Moves& plain() const { return plain_; }
  const MoveLists& moves() const { return moves_; }
  Effort effort() { return {steps_, budget_}; }

  bool haven(int cats) {
    Effort allowed = effort();
    const auto found = find_haven(moves_, cats, allowed).value_or(std::vector<int>());
    EXPECT_TRUE(found.empty() || witness::is_haven(plain_, found, cats));
    return !found.empty();
  }

  bool fence(int cats) {
    Effort allowed = effort();
    const auto found = find_fence(moves_, cats, allowed);
    EXPECT_TRUE(!found || (found->cats <= cats && witness::holds(plain_, *found)));
    return found.has_value();
  }

  bool chase(int cats) {
    Effort allowed = effort();
    const auto found = find_chase(moves_, cats, allowed);
    EXPECT_TRUE(!found || witness::holds(plain_, *found, cats));
    return found.has_value();
  }

  std::optional<Echo> echo_witness(int cats) {
    Effort allowed = effort();
    if (!slides_) slides_ = slides_of(moves_, allowed);
    Effort afresh = effort();
    return find_echo(moves_, *slides_, cats, afresh);
  }

  bool echo(int cats) {
    const auto found = echo_witness(cats);
    EXPECT_TRUE(!found || witness::holds(plain_, *found, cats));
    return found.has_value();
  }

  void expect_right_folding(int number) {
    const Folding folding = fold(moves_);
    EXPECT_TRUE(witness::holds(plain_, folding));
    ASSERT_EQ(folding.by_one_cat.has_value(), number == 1);
    if (number > 1) {
      EXPECT_EQ(std::max(2, tabled_number({graph_with(moves_.among(folding.core))})), number);
      return;
    }
    const auto by_table = Part(arena_, places_, budget_).capture_by_table(1);
    EXPECT_EQ(folding.by_one_cat->rounds, by_table.value().rounds);
    EXPECT_EQ(rounds_from(folding.by_one_cat->start.front()), folding.by_one_cat->rounds);
  }

 private:
  int rounds_from(int start) const {
    const Table table(arena_, 1, unshared);
    int turns = 0;
    for (const int mouse : places_) {
      turns = std::max(turns, table.forced({mouse, {start}, Side::cat}, unshared).value().turns);
    }
    return (turns + 1) / 2;
  }

  Arena arena_;
  std::int64_t steps_;
  Budget budget_{unshared};
  std::vector<int> places_ = places_of(arena_.board);
  MoveLists moves_ = classic_moves(arena_, places_, budget_);
  witness::Moves plain_ = witness::moves_on(std::get<Graph>(arena_.board));
  std::optional<std::vector<Symmetry>> slides_;
};

/// Holds each device to the table, and counts the graphs that need several cats and that it
/// settles.
struct Score {
  int havens = 0;
  int fences = 0;
  int chases = 0;
  int echoes = 0;

  void add(const Graph& graph, std::int64_t steps) {
    Devices devices(graph, steps);
    const int cats = tabled_number(devices.arena());
    devices.expect_right_folding(cats);
    EXPECT_FALSE(devices.haven(cats));
    if (cats == 1) return;
    EXPECT_FALSE(devices.fence(cats - 1));
    EXPECT_FALSE(devices.chase(cats - 1));
    EXPECT_FALSE(devices.echo(cats - 1));
    havens += devices.haven(cats - 1) ? 1 : 0;
    fences += devices.fence(cats) ? 1 : 0;
    chases += devices.chase(cats) ? 1 : 0;
    echoes += devices.echo(cats) ? 1 : 0;
  }
};

TEST(EachDevice, AgreesWithTheTableOnEveryConnectedGraphUpToEightVertices) {
  Score score;
  for (int vertices = 1; vertices <= 8; ++vertices) {
    for_each_graph(generated("-c " + std::to_string(vertices)), [&](auto rows) {
      if (!HasFailure()) score.add(graph_of(rows), 20'000);
    });
  }
  EXPECT_GT(std::min({score.havens, score.fences, score.chases}), 4'000);
  EXPECT_EQ(score.echoes > 50, finds_symmetries());
}

// No graph that small needs three cats, so only these can show a device that says two too readily.
TEST(EachDevice, AgreesWithTheTableOnLargerGraphsAndMaps) {
  Score score;
  int needing_three = 0;
  for (int seed = 0; seed < 240 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(20, seed);
    const int size = random.between(12, 44);
    const auto chords = [&](int period) {
      std::vector<int> lengths(period);
      for (int& length : lengths) length = random.between(2, size / 2);
      return cycle_with_chords(size / period * period, lengths);
    };
    const Graph graph = largest_part(
        seed % 4 == 0   ? random_map(random, 9)
        : seed % 4 == 1 ? Arena{random_graph(random, size, (2.5 + 4 * random.fraction()) / size)}
                        : Arena{chords(seed % 4 - 1)});
    score.add(shuffled(graph, random), 200'000);
    if (number(Arena{graph}) >= 3) ++needing_three;
  }
  EXPECT_GT(needing_three, 40);
  EXPECT_GT(std::min({score.havens, score.fences, score.chases}), 100);
  EXPECT_EQ(score.echoes > 30, finds_symmetries());
}

TEST(CornerRanking, GivesTheRoundsOfTheTableOnSparseAndDenseBoards) {
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(21, seed);
    // Each new vertex is a corner of the graph so far.
    std::vector<std::vector<int>> lists(random.between(20, 200));
    const double share = random.fraction();
    for (int vertex = 1; vertex < std::ssize(lists); ++vertex) {
      const int cover = random.between(std::max(0, vertex - 1 - seed), vertex - 1);
      lists[vertex] = lists[cover];
      std::erase_if(lists[vertex], [&](int) { return random.fraction() > share; });
      lists[vertex].push_back(cover);
      for (const int next : lists[vertex]) lists[next].push_back(vertex);
    }
    Devices(shuffled(Graph(lists), random), 0).expect_right_folding(1);
  }
}

TEST(CornerRanking, NeedsNoTable) {
  Random random(22);
  const Limits little{.memory_bytes = 20 << 20};
  const Arena path{random_tree(random, 60'001, 1)};
  EXPECT_EQ(capture(path, little), (Capture{{30'000}, 30'000}));
  EXPECT_EQ(capture_with(path, 1, little), capture(path, little));
  const Arena kings{
      .board = Grid({101, 101}), .cat_moves = Shape::king(), .mouse_moves = Shape::king()};
  EXPECT_EQ(capture(kings, little), (Capture{{50 * 101 + 50}, 50}));
}

TEST(EachDevice, HasAWitnessThatHoldsFarBeyondTheTable) {
  constexpr std::int64_t steps = 1 << 26;
  Random random(23);
  Devices plane(projective_plane(5), steps);
  EXPECT_TRUE(plane.haven(5));
  EXPECT_TRUE(plane.chase(6));
  EXPECT_TRUE(Devices(shuffled(largest_part({rooms(41)}), random), steps).fence(3));
  Devices ring(shuffled(torus(14), random), steps);
  EXPECT_TRUE(ring.haven(2));
  EXPECT_TRUE(ring.fence(4));
  EXPECT_EQ(ring.echo(3), finds_symmetries());
  EXPECT_EQ(Devices(shuffled(hypercube(7), random), steps).echo(4), finds_symmetries());
}

TEST(AWitness, IsRefusedOnceItIsSpoilt) {
  Devices devices(torus(6), 1 << 24);
  const witness::Moves& plain = devices.plain();
  Effort effort = devices.effort();

  std::vector<int> haven = find_haven(devices.moves(), 2, effort).value();
  EXPECT_FALSE(witness::is_haven(plain, haven, 3));
  haven.pop_back();
  EXPECT_FALSE(witness::is_haven(plain, haven, 2));

  Fence fence = find_fence(devices.moves(), 4, effort).value();
  EXPECT_FALSE(witness::holds(plain, Fence{fence.cats - 1, fence.guards}));
  fence.guards.pop_back();
  EXPECT_FALSE(witness::holds(plain, fence));
  EXPECT_FALSE(witness::can_be_guarded(plain, {0, 1, 7, 6}, witness::everywhere(plain)));

  Chase chase = find_chase(devices.moves(), 3, effort).value();
  chase.pounces.pop_back();
  EXPECT_FALSE(witness::holds(plain, chase, 3));

  Folding folding = fold(devices.moves());
  folding.creases.push_back({35, 34});
  folding.core.pop_back();
  EXPECT_FALSE(witness::holds(plain, folding));

  if (!finds_symmetries()) return;
  Echo echo = devices.echo_witness(3).value();
  EXPECT_FALSE(witness::holds(plain, echo, 2));
  std::swap(echo.front().symmetry.at(0), echo.front().symmetry.at(1));
  EXPECT_FALSE(witness::holds(plain, echo, 3));
}

// These are too large for the solver of small boards, which would otherwise answer first.
TEST(TheBounds, AreUsedOnlyUnderTheRulesThatTheyHoldFor) {
  for (int seed = 0; seed < 160; ++seed) {
    SCOPED_TRACE(seed);
    Random random(24, seed);
    const int kind = seed / 8 % 4;
    Arena arena = kind == 0   ? Arena{random_tree(random, 70, 9)}
                  : kind == 1 ? Arena{cycle_with_chords(random.between(66, 72), {2, 2, 5})}
                  : kind == 2 ? Arena{Grid({random.between(6, 8), 12})}
                              : Arena{largest_part(random_map(random, 11))};
    if (kind == 2 && seed % 3 == 0) arena.mouse_moves = Shape::king();
    arena.cat_pass = seed % 2 == 0;
    arena.mouse_pass = seed / 2 % 2 == 0;
    arena.lazy = seed / 4 % 2 == 1;
    const int cats = tabled_number(arena);
    EXPECT_EQ(number(arena, unshared), cats);
    EXPECT_TRUE(can_catch(arena, cats, unshared));
    EXPECT_TRUE(cats == 1 || !can_catch(arena, cats - 1, unshared));
  }
}

TEST(TheBounds, ProveANumberAboveTheMostCatsInAGame) {
  const Arena plane{projective_plane(11)};
  const Bounds bounds = prove_number(plane);
  EXPECT_EQ(bounds.number(), 12);
  EXPECT_THAT(bounds.why.lower, HasSubstr("haven"));
  EXPECT_FALSE(can_catch(plane, 11));
  EXPECT_TRUE(can_catch(plane, 12));
  EXPECT_THAT([&] { capture(plane); },
              ::testing::Throws<NumberGaveUp>(::testing::Property(&NumberGaveUp::number, 12)));
}

TEST(TheBounds, AreSummedOverParts) {
  Grid grid = rooms(95);
  for (int row = 0; row < 95; ++row) grid.set_wall({row, 5}, true);
  const Bounds bounds = prove_number({grid}, {.memory_bytes = 10 << 20});
  EXPECT_EQ(bounds.number(), 4);
  EXPECT_THAT(bounds.why.upper, ::testing::AllOf(HasSubstr("fold"), HasSubstr("fence")));
  EXPECT_FALSE(can_catch({grid}, 3));
  EXPECT_TRUE(can_catch({grid}, 4));
}

TEST(TheNumber, IsGivenBeforeTheRoundsAreBegun) {
  std::optional<int> told;
  const auto ask = [&] {
    answer_number({Grid({70, 70})}, {.rounds = true},
                  {.cancelled = [&] { return told.has_value(); }},
                  [&](const NumberAnswer& answer) { told = answer.cats; });
  };
  EXPECT_ANY_THROW(ask());
  EXPECT_EQ(told, 2);
}

}  // namespace
}  // namespace catmouse::pursuit
