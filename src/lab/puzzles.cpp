// Few random boards are puzzles, but most arenas have one among all their starts.

#include "lab/puzzles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "core/budget_allocator.hpp"
#include "core/cell_set.hpp"
#include "core/machine.hpp"
#include "core/parallel.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "duel/distances.hpp"
#include "duel/forced_wins.hpp"
#include "duel/rules.hpp"
#include "duel/tables.hpp"
#include "duel/tempo.hpp"

namespace catmouse::lab {
namespace {

constexpr int shortest_puzzle = 5;

std::uint64_t pairs_of_cells(Size size) {
  return static_cast<std::uint64_t>(size.cell_count()) * size.cell_count();
}

/// The puzzles of one arena, which must outlive it.
class PuzzleFinder {
 public:
  PuzzleFinder(const duel::Arena& arena, Budget& budget)
      : arena_(arena),
        budget_(budget),
        turns_(pairs_of_cells(size_), budget),
        to_food_(arena.grid, arena.food, arena.mouse_jump, {}, budget) {
    duel::write_forced_turns(arena, Side::mouse, Side::mouse, turns_, budget);
  }

  /// The hardest of the longest that take at most so many turns.
  std::optional<Puzzle> find(int most_turns) const {
    const int longest = std::min(most_turns, std::ranges::max(turns_));
    std::optional<Puzzle> hardest;
    for (int turns = longest; turns >= shortest_puzzle && !hardest; turns -= 2) {
      for (const int mouse : to_food_.reached()) {
        if (duel::turn_of_mouse_move(to_food_.at_index(mouse), Side::mouse) >= turns) break;
        budget_.check();
        for (int cat = 0; cat < size_.cell_count(); ++cat) {
          if (turns_at(mouse, cat) != turns) continue;
          auto puzzle = puzzle_from({size_.cell_at(mouse), size_.cell_at(cat)}, turns);
          if (puzzle && (!hardest || puzzle->difficulty > hardest->difficulty)) {
            hardest = std::move(puzzle);
          }
        }
      }
    }
    return hardest;
  }

 private:
  int turns_at(int mouse, int cat) const {
    return turns_[static_cast<std::size_t>(mouse) * size_.cell_count() + cat];
  }

  std::optional<int> moves_to_win(Cell mouse, Cell cat) const {
    const int turns = turns_at(size_.index_of(mouse), size_.index_of(cat));
    return turns < 0 ? std::nullopt : std::optional((turns + 1) / 2);
  }

  /// None if another move wins as soon.
  std::optional<Cell> only_move(const duel::Position& position, int turns) const {
    std::optional<Cell> only;
    for (const Cell to : duel::legal_moves(arena_, position)) {
      if (wins_.turns(duel::after_move(position, to)) != turns - 1) continue;
      if (std::exchange(only, to)) return std::nullopt;
    }
    return only;
  }

  int count_tempting(const duel::Position& position, Cell right) const {
    const std::vector<Cell> covered =
        duel::legal_moves(arena_, {position.mouse, position.cat, Side::cat});
    return static_cast<int>(
        std::ranges::count_if(duel::legal_moves(arena_, position), [&](Cell to) {
          return to != right && to_food_[to] <= to_food_[right] &&
                 !std::ranges::binary_search(covered, to);
        }));
  }

  /// The cat defends as it does in play, so a player meets this very line.
  std::optional<Puzzle> puzzle_from(const duel::Position& start, int turns) const {
    std::vector<duel::Move> line;
    int difficulty = 0;
    duel::Position position = start;
    for (int left = turns; left > 0; --left) {
      const bool is_mouse = position.to_move == Side::mouse;
      const auto to = is_mouse ? only_move(position, left) : wins_.best_move(position, left);
      if (!to) return std::nullopt;
      if (is_mouse) difficulty += 1 + count_tempting(position, *to);
      line.push_back({position.to_move, *to});
      position = duel::after_move(position, *to);
    }
    Puzzle puzzle{{arena_, start}, std::move(line), difficulty};
    puzzle.game.arena.turn_limit = turns;
    return puzzle;
  }

  const duel::Arena& arena_;
  Budget& budget_;
  Size size_ = arena_.grid.size();
  BudgetVector<int> turns_;
  duel::Distances to_food_;
  duel::ForcedWins wins_{arena_, Side::mouse,
                         [this](Cell mouse, Cell cat) { return moves_to_win(mouse, cat); }};
};

std::optional<int> jump_given(const DuelRecipe& recipe, std::string_view name) {
  const SettingValue* const value = recipe.settings.find(name);
  return value != nullptr ? std::optional(std::get<int>(*value)) : std::nullopt;
}

void require_puzzle_recipe(const DuelRecipe& recipe, std::uint64_t count) {
  require_valid(recipe);
  if (count > most_puzzles)
    throw InputError("a pack has at most " + counted(most_puzzles, "puzzle"));
  if (recipe.settings.find("turn-limit") != nullptr || recipe.settings.find("to-move") != nullptr) {
    throw InputError("a puzzle sets its own turn-limit and to-move");
  }
  const auto mouse = jump_given(recipe, "mouse-jump");
  if (mouse && *mouse <= jump_given(recipe, "cat-jump").value_or(1)) {
    throw InputError(
        "mouse-jump must be more than cat-jump: a cat that keeps up either wins or never delays "
        "the mouse");
  }
}

std::optional<Puzzle> puzzle_of_arena(const DuelRecipe& recipe, std::uint64_t seed,
                                      std::uint64_t number, Budget& budget) {
  Random random(~seed, number);
  duel::Arena arena = random_duel(recipe, seed, number).arena;
  const auto mouse_jump = jump_given(recipe, "mouse-jump");
  const int drawn_cat_jump = random.below(4) == 0 && mouse_jump != 2 ? 2 : 1;
  arena.cat_jump = jump_given(recipe, "cat-jump").value_or(drawn_cat_jump);
  arena.mouse_jump =
      mouse_jump.value_or(std::min(arena.cat_jump, Size::max_side) + random.between(1, 2));
  // A large arena's longest puzzle is never an easy one.
  const int most_turns =
      number % 4 == 0 ? shortest_puzzle + 2 * random.below(5) : std::numeric_limits<int>::max();
  return PuzzleFinder(arena, budget).find(most_turns);
}

int length_of(const Puzzle& puzzle) { return static_cast<int>(puzzle.solution.size()); }

/// How long a pack's last puzzle should be. Smaller boards seldom have one of 17 turns.
int wanted_length(Size size) { return std::min(17, size.rows + size.cols + 1); }

/// Puzzles on different arenas, until there is a choice and one is long, or the search runs dry.
std::vector<Puzzle> gather_puzzles(const DuelRecipe& recipe, std::uint64_t seed,
                                   std::uint64_t count, Budget& budget, int threads) {
  constexpr int patience = 24;
  const auto arenas = static_cast<std::size_t>(
      std::clamp<std::uint64_t>((1U << 21U) / pairs_of_cells(recipe.size), 4, 512));
  MemoryClaim memory(budget);
  std::set<std::pair<Cell, std::vector<Word>>> used;
  std::vector<Puzzle> pool;
  int longest = 0;
  std::uint64_t first = 1;
  for (int idle = 0; idle < patience; ++idle, first += arenas) {
    budget.check({"puzzles", std::min<std::uint64_t>(pool.size(), count), count});
    std::vector<std::optional<Puzzle>> round(arenas);
    parallel_for(arenas, threads, [&](std::size_t index, int /*worker*/) {
      round[index] = puzzle_of_arena(recipe, seed, first + index, budget);
    });
    for (std::optional<Puzzle>& puzzle : round) {
      if (!puzzle) continue;
      const auto& floor = puzzle->game.arena.grid.floor_bits();
      if (!used.insert({puzzle->game.arena.food, {floor.begin(), floor.end()}}).second) continue;
      memory.add(1024 + 2 * floor.size() * sizeof(Word) + 128 * puzzle->solution.size());
      if (pool.size() < count) idle = -1;
      longest = std::max(longest, length_of(*puzzle));
      pool.push_back(std::move(*puzzle));
    }
    if (pool.size() >= 2 * count && longest >= wanted_length(recipe.size)) break;
  }
  return pool;
}

/// The hardest long puzzle, and others at even steps of difficulty from the easiest up to it.
std::vector<Puzzle> choose_pack(std::vector<Puzzle> pool, std::uint64_t count, int long_enough) {
  const auto last = std::ranges::max_element(pool, {}, [&](const Puzzle& puzzle) {
    return std::pair(std::min(length_of(puzzle), long_enough), puzzle.difficulty);
  });
  std::vector<Puzzle> pack{std::move(*last)};
  pool.erase(last);
  std::multimap<std::uint64_t, Puzzle> left;
  for (Puzzle& puzzle : pool) left.emplace(puzzle.difficulty, std::move(puzzle));
  const std::uint64_t hardest = pack.front().difficulty;
  const std::uint64_t easiest = left.empty() ? hardest : std::min(hardest, left.begin()->first);
  for (std::uint64_t slot = count - 1; slot-- > 0;) {
    auto next = left.upper_bound(easiest + (hardest - easiest) * slot / (count - 1));
    if (next != left.begin()) --next;
    pack.push_back(std::move(left.extract(next).mapped()));
  }
  std::ranges::stable_sort(pack, {}, [](const Puzzle& puzzle) {
    return std::pair(puzzle.difficulty, length_of(puzzle));
  });
  return pack;
}

}  // namespace

std::vector<Puzzle> make_puzzles(const DuelRecipe& recipe, std::uint64_t seed, std::uint64_t count,
                                 const Limits& limits) {
  require_puzzle_recipe(recipe, count);
  if (count == 0) return {};
  Limits each_arena = limits;
  each_arena.threads = 1;
  Budget budget(each_arena);
  const std::uint64_t table = sizeof(int) * pairs_of_cells(recipe.size);
  budget.require_room(table);
  const auto threads = static_cast<int>(std::clamp<std::uint64_t>(
      budget.room() / (2 * table + (1U << 20U)), 1, thread_count(limits)));
  std::vector<Puzzle> pool = gather_puzzles(recipe, seed, count, budget, threads);
  if (pool.size() < count) {
    throw GaveUp(Resource::nodes,
                 fmt::format("found only {} of {}; try a larger size or fewer walls",
                             grouped(pool.size()), counted(count, "puzzle")));
  }
  return choose_pack(std::move(pool), count, wanted_length(recipe.size));
}

}  // namespace catmouse::lab
