#pragma once

/// Seeded games of alternating turns, under every setting.

#include <optional>

#include "pursuit/random_games.hpp"
#include "turns/match.hpp"

namespace catmouse::turns {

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
inline int worth(Side side, std::optional<Forced> forced) {
  constexpr int longest = 1'000'000;
  if (!forced) return 0;
  return forced->by == side ? longest - forced->turns : forced->turns - longest;
}

}  // namespace catmouse::turns
