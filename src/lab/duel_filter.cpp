#include "lab/duel_filter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/budget.hpp"
#include "core/machine.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "duel/word_jump.hpp"

namespace catmouse::lab {
namespace {

bool passes(duel::Game game, const DuelFilter& filter, const Limits& limits) {
  if (!filter.winner && !filter.min_turns) return true;
  const bool mouse_wins = duel::mouse_wins(game, limits);
  if (filter.winner && mouse_wins != (filter.winner == Side::mouse)) return false;
  if (!filter.min_turns) return true;
  if (!mouse_wins || *filter.min_turns <= 1) return mouse_wins;
  game.arena.turn_limit = *filter.min_turns - 1;
  return !duel::mouse_wins(game, limits);
}

std::uint64_t default_tries(Size size) {
  const std::uint64_t cells = std::max(size.cell_count(), 64);
  return duel::fits_one_word(size) ? 4'000'000 : std::max<std::uint64_t>(20, 20'000'000 / cells);
}

/// The next boards from number `first`, with none in place of each that fails the filter.
/// Small boards are shared among the threads in batches; a large one takes them all.
std::vector<std::optional<duel::Game>> deal_round(const DuelRecipe& recipe, std::uint64_t seed,
                                                  std::uint64_t first, const DuelFilter& filter,
                                                  Limits limits) {
  limits.on_progress = nullptr;
  const bool small = duel::fits_one_word(recipe.size);
  const std::size_t batches = small ? 16 : 1;
  const std::size_t batch_size = small ? 256 : 1;
  std::vector<std::optional<duel::Game>> round(batches * batch_size);
  parallel_for(batches, thread_count(limits), [&](std::size_t batch, int /*worker*/) {
    for (std::size_t index = batch * batch_size; index < (batch + 1) * batch_size; ++index) {
      duel::Game game = random_duel(recipe, seed, first + index);
      if (passes(game, filter, limits)) round[index] = std::move(game);
    }
  });
  return round;
}

}  // namespace

void deal_duels(const DuelRecipe& recipe, std::uint64_t seed, std::uint64_t count,
                const DuelFilter& filter, const Limits& limits,
                const std::function<void(const duel::Game&)>& take) {
  require_valid(recipe);
  const std::uint64_t max_tries = filter.max_tries.value_or(default_tries(recipe.size));
  std::vector<std::optional<duel::Game>> round;
  std::optional<Budget> budget(std::in_place, limits);
  std::uint64_t found = 0;
  std::uint64_t misses = 0;
  for (std::uint64_t first = 1; found < count; first += round.size()) {
    budget->check({"boards", found, count});
    round.clear();
    round = deal_round(recipe, seed, first, filter, limits);
    const std::uint64_t found_before = found;
    for (auto game = round.begin(); game != round.end() && found < count; ++game) {
      misses = *game ? 0 : misses + 1;
      if (misses >= max_tries) {
        throw GaveUp(Resource::nodes,
                     fmt::format("found {} of {}, and then {} in a row failed the filter; loosen "
                                 "it, raise --max-tries, or try --longest",
                                 grouped(found), counted(count, "board"), grouped(misses)));
      }
      if (!*game) continue;
      take(**game);
      ++found;
    }
    if (found > found_before) {
      budget.emplace(limits);
      if (limits.on_progress) limits.on_progress({"boards", found, count});
    }
  }
}

}  // namespace catmouse::lab
