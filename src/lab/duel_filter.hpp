#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "catmouse/limits.hpp"
#include "lab/boards.hpp"

namespace catmouse::lab {

struct DuelFilter {
  std::optional<Side> winner;
  /// Keeps only the mouse's wins, of at least this many turns.
  std::optional<int> min_turns;
  /// How many boards in a row may fail before the search gives up; by default a few seconds' worth.
  std::optional<std::uint64_t> max_tries;
};

/// Gives `take` the first `count` boards of the seed that pass the filter, in order.
/// Throws GaveUp once too many in a row have failed, or finding one has outlasted the time limit.
void deal_duels(const DuelRecipe& recipe, std::uint64_t seed, std::uint64_t count,
                const DuelFilter& filter, const Limits& limits,
                const std::function<void(const duel::Game&)>& take);

}  // namespace catmouse::lab
