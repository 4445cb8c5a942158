#include "pursuit/begun_turn.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "pursuit/random_games.hpp"

namespace catmouse::pursuit {
namespace {

/// Holds what is said after `begun` to the whole moves that start so, and gives the next places.
std::vector<int> expect_agreement(const Game& game, const std::vector<int>& begun) {
  std::vector<MoveValue> left = analyse(game).legal_moves;
  std::erase_if(left, [&](const MoveValue& move) {
    return !std::equal(begun.begin(), begun.end(), move.to.begin());
  });
  std::set<int> next;
  for (const MoveValue& move : left) next.insert(move.to[begun.size()]);
  std::vector<int> places = next_places(game.arena, game.start, begun);
  EXPECT_EQ(places, std::vector(next.begin(), next.end()));
  for (int place = -1; place <= place_limit(game.arena.board); ++place) {
    if (next.contains(place)) continue;
    EXPECT_THROW(require_next_place(game.arena, game.start, begun, place), InputError);
  }

  const Limits limits;
  Budget budget(limits);
  const Analysis analysis = analyse(game, begun, budget);
  EXPECT_EQ(analysis.legal_moves, left);
  EXPECT_EQ(analysis.forced, left.at(0).forced);
  EXPECT_EQ(std::ssize(analysis.line), analysis.forced ? analysis.forced->turns : 0);
  EXPECT_TRUE(analysis.line.empty() || analysis.line.front().to == left.front().to);
  return places;
}

TEST(BegunTurn, OffersAndValuesJustTheWholeMovesThatStartSo) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Game game{random_arena(random, 9)};
    add_random_food(random, game.arena);
    game.start = random_position(random, game.arena, random.between(1, 3));
    if (ending(game.arena, game.start)) continue;
    std::vector<int> begun;
    while (begun.size() < pieces_of(game.start, game.start.to_move).size()) {
      const std::vector<int> places = expect_agreement(game, begun);
      begun.push_back(places.at(random.below(static_cast<int>(places.size()))));
    }
  }
}

}  // namespace
}  // namespace catmouse::pursuit
