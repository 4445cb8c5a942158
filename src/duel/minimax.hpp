#pragma once

#include <cstdint>

#include "catmouse/duel.hpp"

namespace catmouse::duel {

struct MinimaxResult {
  Side winner = Side::cat;
  /// How many (mouse, cat, turn) states were stored.
  std::uint64_t states = 0;
};

/// The textbook method: memoised minimax up to the turn limit.
/// Throws InputError if the game has no turn limit.
MinimaxResult minimax(const Game& game, const Limits& limits = {});

}  // namespace catmouse::duel
