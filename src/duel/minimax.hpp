#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "catmouse/duel.hpp"
#include "core/budget.hpp"

namespace catmouse::duel {

struct MinimaxResult {
  Side winner = Side::cat;
  /// How many (mouse, cat, turn) states were stored.
  std::uint64_t states = 0;
};

/// One call of the recursion, as it returns.
struct MinimaxCall {
  /// What its result came from.
  enum class Source : std::uint8_t { ending, turn_limit, memo, moves };

  /// From 1, in the order in which the calls began.
  std::uint64_t number = 0;
  Position position;
  int turns_played = 0;
  Side winner = Side::cat;
  Source source = Source::moves;
};

/// "turn-limit", as the JSON spells it.
std::string_view to_text(MinimaxCall::Source source);

using MinimaxObserver = std::function<void(const MinimaxCall&)>;

/// The textbook method: memoised minimax up to the turn limit.
/// Throws InputError if the game has no turn limit.
MinimaxResult minimax(const Game& game, const Limits& limits = {},
                      const MinimaxObserver& observe = {});

/// All of its calls, in the order in which they begin, unless there are more than `most`.
std::optional<std::vector<MinimaxCall>> minimax_calls(const Game& game, std::uint64_t most,
                                                      Budget& budget);

}  // namespace catmouse::duel
