// On the duel's rules the two games are one, and their solvers share no table.

#include "catmouse/duel.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "pursuit/random_games.hpp"

namespace catmouse::pursuit {
namespace {

duel::Game random_duel(Random& random, Size size) {
  const auto any_cell = [&] { return size.cell_at(random.below(size.cell_count())); };
  duel::Game game{{Grid(size), any_cell(), random.between(1, 3), random.between(1, 5), {}},
                  {any_cell(), any_cell(), static_cast<Side>(random.below(2))}};
  for (int walls = random.below(size.cell_count() / 2); walls > 0; --walls) {
    game.arena.grid.set_wall(any_cell(), true);
  }
  for (const Cell cell : {game.arena.food, game.start.mouse, game.start.cat}) {
    game.arena.grid.set_wall(cell, false);
  }
  return game;
}

Game as_pursuit(const duel::Game& game) {
  const auto& [arena, start] = game;
  const Size size = arena.grid.size();
  return {{.board = arena.grid,
           .food = {size.index_of(arena.food)},
           .cat_moves = Shape::jump(arena.cat_jump),
           .mouse_moves = Shape::jump(arena.mouse_jump)},
          {size.index_of(start.mouse), {size.index_of(start.cat)}, start.to_move}};
}

std::optional<Forced> as_pursuit(std::optional<duel::Forced> forced) {
  return forced ? std::optional(Forced{forced->by, forced->turns}) : std::nullopt;
}

TEST(OnTheDuelsRules, EveryMoveHasTheDuelsValue) {
  std::set<std::optional<Side>> winners;
  for (int seed = 0; seed < 400 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(1728, seed);
    const Size size{random.between(1, 12), random.between(3, 12)};
    const duel::Game game = random_duel(random, size);
    const duel::Analysis expected = duel::analyse(game);
    const Analysis found = analyse(as_pursuit(game));
    EXPECT_EQ(found.forced, as_pursuit(expected.forced));

    std::map<int, std::optional<Forced>> expected_moves;
    std::map<int, std::optional<Forced>> moves;
    for (const auto& [to, forced] : expected.legal_moves) {
      expected_moves[size.index_of(to)] = as_pursuit(forced);
    }
    for (const auto& [to, forced] : found.legal_moves) moves[to.front()] = forced;
    EXPECT_EQ(moves, expected_moves);

    const std::optional<Side> side = winner(as_pursuit(game));
    EXPECT_EQ(side == Side::mouse, duel::mouse_wins(game));
    winners.insert(side);
  }
  EXPECT_EQ(winners.size(), 3U);
}

}  // namespace
}  // namespace catmouse::pursuit
