// What every game of alternating turns must do. A new game joins by adding its deal to the list.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

#include "turns/match.hpp"
#include "turns/random_games.hpp"
#include "turns/values.hpp"

namespace catmouse::turns {
namespace {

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
