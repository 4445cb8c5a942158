// What every game of alternating turns must do. A new game joins by adding its deal to the list.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

#include "pursuit/random_games.hpp"
#include "turns/match.hpp"
#include "turns/values.hpp"

namespace catmouse::turns {
namespace {

struct Duels {
  static duel::Game deal(Random& random) {
    const Size size{random.between(1, 5), random.between(3, 5)};
    const auto any_cell = [&] { return size.cell_at(random.below(size.cell_count())); };
    duel::Game game{{Grid(size), any_cell(), random.between(1, 3), random.between(1, 3)},
                    {any_cell(), any_cell(), static_cast<Side>(random.below(2))}};
    if (random.below(2) == 0) game.arena.turn_limit = random.between(1, 9);
    for (int walls = size.cell_count() / 4; walls > 0; --walls) {
      game.arena.grid.set_wall(any_cell(), true);
    }
    for (const Cell cell : {game.arena.food, game.start.mouse, game.start.cat}) {
      game.arena.grid.set_wall(cell, false);
    }
    return game;
  }

  static int places(const duel::Game& game) { return game.arena.grid.size().cell_count(); }

  static std::optional<Side> winner(const duel::Game& game, const Match& match) {
    return duel::solve(remainder(game, match)).winner;
  }
};

struct Pursuits {
  static pursuit::Game deal(Random& random) {
    pursuit::Game game{pursuit::random_arena(random, 12)};
    pursuit::add_random_food(random, game.arena);
    game.start = pursuit::random_position(random, game.arena, random.between(1, 3));
    return game;
  }

  static int places(const pursuit::Game& game) { return pursuit::place_limit(game.arena.board); }

  static std::optional<Side> winner(const pursuit::Game& game, const Match& match) {
    return pursuit::winner({game.arena, match.position()});
  }
};

/// Higher is better for the side: quick wins, then standoffs, then slow losses.
int worth(Side side, std::optional<Forced> forced) {
  constexpr int longest = 1'000'000;
  if (!forced) return 0;
  return forced->by == side ? longest - forced->turns : forced->turns - longest;
}

/// The value of the turn that was just made, counted from before it.
std::optional<Forced> value_of_last_turn(const Match& match, Values& values) {
  std::optional<Forced> forced = values.forced(match.position());
  if (forced) ++forced->turns;
  return forced;
}

void expect_just_the_next_places_are_legal(const Match& match, int places) {
  const std::vector<int> next = match.next_places();
  EXPECT_EQ(next.empty(), match.winner().has_value());
  EXPECT_TRUE(std::ranges::is_sorted(next));
  EXPECT_EQ(std::set(next.begin(), next.end()).size(), next.size());
  for (int place = 0; place < places; ++place) {
    Match tried = match;
    if (std::ranges::binary_search(next, place)) {
      EXPECT_NO_THROW(tried.move_piece(place));
      continue;
    }
    EXPECT_THROW(tried.move_piece(place), InputError);
    EXPECT_EQ(tried.position(), match.position());
    EXPECT_TRUE(std::ranges::equal(tried.begun(), match.begun()));
  }
}

void play_random_turn(Match& match, int places, Random& random) {
  for (bool is_whole = false; !is_whole;) {
    expect_just_the_next_places_are_legal(match, places);
    const std::vector<int> next = match.next_places();
    is_whole = match.move_piece(next.at(random.below(static_cast<int>(next.size()))));
  }
}

template <typename Games>
class RandomPlay : public ::testing::Test {};

using AllGames = ::testing::Types<Duels, Pursuits>;
TYPED_TEST_SUITE(RandomPlay, AllGames);

TYPED_TEST(RandomPlay, KeepsToTheRulesAndNeverBeatsTheBestMove) {
  int turns = 0;
  int endings = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const auto game = TypeParam::deal(random);
    const auto values = values_of(game, {});
    Match match(rules_of(game));
    for (; !match.winner() && match.turns_played() < 12; ++turns) {
      const Position before = match.position();
      const std::optional<Forced> forced = values->forced(before);
      EXPECT_EQ(match.winner_given(forced), TypeParam::winner(game, match));

      match.play(values->best_move(before));
      EXPECT_EQ(value_of_last_turn(match, *values), forced);
      ASSERT_TRUE(match.undo(before.to_move));
      ASSERT_EQ(match.position(), before);

      play_random_turn(match, TypeParam::places(game), random);
      EXPECT_EQ(match.position().to_move, opponent(before.to_move));
      EXPECT_LE(worth(before.to_move, value_of_last_turn(match, *values)),
                worth(before.to_move, forced));
    }
    expect_just_the_next_places_are_legal(match, TypeParam::places(game));
    if (const auto side = match.ending()) {
      EXPECT_EQ(values->forced(match.position()), (Forced{*side, 0}));
      ++endings;
    }
  }
  EXPECT_GT(turns, 300);
  EXPECT_GT(endings, 30);
}

TEST(Match, RunsTheLimitDownAndTakesMovesBack) {
  const duel::Game game{{Grid({1, 8}), {0, 7}, 1, 1, 3}, {{0, 0}, {0, 4}}};
  Match match(rules_of(game));
  EXPECT_FALSE(match.undo(Side::mouse));
  match.move_piece(1);
  match.move_piece(4);
  EXPECT_EQ(remainder(game, match).arena.turn_limit, 1);
  EXPECT_FALSE(match.repeats());
  match.move_piece(1);
  EXPECT_TRUE(match.repeats());
  EXPECT_EQ(match.ending(), std::nullopt);
  EXPECT_EQ(match.winner(), Side::cat);
  EXPECT_TRUE(match.undo(Side::cat));
  EXPECT_EQ(match.turns_played(), 1);
}

}  // namespace
}  // namespace catmouse::turns
