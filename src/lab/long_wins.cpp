#include "lab/long_wins.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "core/budget.hpp"
#include "core/geometry.hpp"
#include "core/parallel.hpp"
#include "core/random.hpp"
#include "duel/settings.hpp"
#include "duel/small_solver.hpp"

namespace catmouse::lab {
namespace {

// Tuned on 8x8, where many short chains do as well as a few long ones.
constexpr double hot = 2.4;
constexpr double cold = 1.3;
constexpr std::uint64_t chain_steps = 100'000;

Side first_to_move(const DuelRecipe& recipe) {
  return duel::settings().blank_game(recipe.settings).start.to_move;
}

bool is_quick(const DuelRecipe& recipe) {
  return duel::fits_one_word(recipe.size) && first_to_move(recipe) == Side::mouse;
}

/// One run of annealing, from a random board and on one thread.
class Chain {
 public:
  Chain(const DuelRecipe& recipe, std::uint64_t seed, std::uint64_t number, const Limits& limits)
      : recipe_(recipe),
        limits_(limits),
        random_(~seed, number),
        arena_(random_duel(recipe, seed, number).arena) {
    // A slow cat leaves the mouse the most time. The mouse's jump starts as drawn, and may change.
    if (!recipe.settings.find("cat-jump")) arena_.cat_jump = 1;
  }

  /// Tries one change. `cooled` goes from 0 to 1 over the chain's life.
  void step(double cooled) {
    trial_ = arena_;
    change(trial_);
    const auto longest = is_quick(recipe_)
                             ? duel::small::longest_win(trial_)
                             : duel::survey(trial_, first_to_move(recipe_), limits_).longest;
    const int turns = longest ? longest->turns : 0;
    if (!accepts(turns_ - turns, hot + (cold - hot) * cooled)) return;
    std::swap(arena_, trial_);
    turns_ = turns;
    if (turns <= best_.turns) return;
    best_ = {duel::Game{arena_, {longest->mouse, longest->cat, first_to_move(recipe_)}}, turns};
  }

  const LongWin& best() const { return best_; }

 private:
  /// Metropolis's rule, with a chance for each turn lost in place of exp(), whose last bits differ
  /// between platforms.
  bool accepts(int turns_lost, double temperature) {
    for (; turns_lost > 0; --turns_lost) {
      if (random_.fraction() * temperature < 1) return false;
    }
    return true;
  }

  Cell any_cell() { return recipe_.size.cell_at(random_.below(recipe_.size.cell_count())); }

  Cell near(Cell cell) {
    const Cell other = cell + Offset{random_.between(-1, 1), random_.between(-1, 1)};
    return recipe_.size.contains(other) ? other : cell;
  }

  void change(duel::Arena& arena) {
    const auto flip = [&](Cell cell) { arena.grid.set_wall(cell, arena.grid.is_floor(cell)); };
    const int kind = random_.below(100);
    if (kind < 2 && !recipe_.settings.find("mouse-jump")) {
      arena.mouse_jump = random_.between(1, DuelRecipe::longest_drawn_jump);
    } else if (kind < 10) {
      arena.food = kind % 2 == 0 ? any_cell() : near(arena.food);
    } else {
      Cell cell = any_cell();
      flip(cell);
      // Moving a wall takes two or three flips, none of which would be accepted alone.
      for (int more = kind < 45 ? 0 : kind < 85 ? 1 : 2; more > 0; --more) {
        const Cell other = near(cell);
        if (other != cell) flip(cell = other);
      }
    }
    arena.grid.set_wall(arena.food, false);
  }

  const DuelRecipe& recipe_;
  const Limits& limits_;
  Random random_;
  duel::Arena arena_;
  duel::Arena trial_;
  int turns_ = 0;
  LongWin best_;
};

}  // namespace

std::uint64_t default_iterations(const DuelRecipe& recipe) {
  if (is_quick(recipe)) return 5'000'000;
  const std::uint64_t cells = std::max(recipe.size.cell_count(), 64);
  return std::max<std::uint64_t>(1, 8'000'000'000 / cells / cells);
}

LongWin find_long_win(const DuelRecipe& recipe, std::uint64_t seed, std::uint64_t iterations,
                      const Limits& limits) {
  require_valid(recipe);
  const std::uint64_t chains =
      std::max<std::uint64_t>(iterations < 2 ? 1 : 2, iterations / chain_steps);
  Budget budget(limits);
  // A chain holds its board, a trial and its best, and copies that. Surveys get most of the room.
  const std::uint64_t chain_bytes = 4 * (recipe.size.cell_count() / 8 + 8ULL);
  const std::uint64_t fitting = std::max<std::uint64_t>(1, budget.room() / chain_bytes / 4);
  const int threads = static_cast<int>(
      std::min<std::uint64_t>({fitting, chains, static_cast<std::uint64_t>(budget.threads())}));
  budget.require_room(threads * chain_bytes);
  const Limits survey_limits{.seconds = limits.seconds,
                             .memory_bytes = budget.room() / threads - chain_bytes,
                             .threads = 1,
                             .cancelled = limits.cancelled};
  const std::uint64_t steps_between_checks = is_quick(recipe) ? 1000 : 1;
  std::atomic<std::uint64_t> done = 0;
  std::mutex mutex;
  LongWin best;
  std::size_t best_chain = 0;
  const auto keep = [&](const LongWin& found, std::size_t chain) {
    const std::scoped_lock lock(mutex);
    if (std::pair(found.turns, best_chain) <= std::pair(best.turns, chain)) return;
    best = found;
    best_chain = chain;
  };
  try {
    parallel_for(chains, threads, [&](std::size_t index, int /*worker*/) {
      const std::uint64_t steps = iterations / chains + (index < iterations % chains ? 1 : 0);
      Chain chain(recipe, seed, index + 1, survey_limits);
      try {
        for (std::uint64_t step = 1; step <= steps; ++step) {
          chain.step(static_cast<double>(step) / static_cast<double>(steps));
          if (step % steps_between_checks != 0) continue;
          budget.check({"boards tried", done += steps_between_checks, iterations});
        }
      } catch (const GaveUp&) {
        keep(chain.best(), index);
        throw;
      }
      keep(chain.best(), index);
    });
  } catch (const GaveUp& gave_up) {
    best.gave_up = gave_up;
  }
  return best;
}

}  // namespace catmouse::lab
