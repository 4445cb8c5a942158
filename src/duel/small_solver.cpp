#include "duel/small_solver.hpp"

#include <array>
#include <bit>

#include "duel/forced_wins.hpp"
#include "duel/tempo.hpp"
#include "duel/word_sweep.hpp"

namespace catmouse::duel::small {
namespace {

int distance(const WordJump& jump, Word from, Word to) {
  for (int jumps = 1;; ++jumps) {
    const Word further = jump.dilate(from);
    if ((further & to) != 0) return jumps;
    if (further == from) return Distances::unreached;
    from = further;
  }
}

/// A game's start as sets. A cat that moves first is on every cell that it can move to.
struct WordStart {
  WordStart(const WordArena& arena, const Position& start)
      : mouse_index(arena.size.index_of(start.mouse)),
        mouse(arena.set_of(start.mouse)),
        cats(arena.set_of(start.cat)),
        bounds{distance(arena.mouse, mouse, arena.food), distance(arena.cat, cats, arena.food),
               start.to_move} {
    if (start.to_move == Side::cat) cats = arena.cat.dilate(cats);
  }

  int mouse_index;
  Word mouse;
  Word cats;
  RaceBounds bounds;
};

enum class RaceResult : std::uint8_t { mouse_wins, cat_wins, open };

/// Spreads both sides until one lands. The mouse wins if a path keeps clear of wherever the cat
/// could be, and loses if no path is quick enough.
RaceResult run_race(const WordArena& arena, const Position& start, int allowed) {
  Word cats = arena.set_of(start.cat);
  if (start.to_move == Side::cat) cats = arena.cat.dilate(cats);
  Word mice = arena.set_of(start.mouse);
  Word safe = mice;
  for (int left = std::min(allowed, word_bits); left > 0 && ((cats | safe) & arena.food) == 0;
       --left) {
    mice = arena.mouse.dilate(mice);
    safe = arena.mouse.dilate(safe & ~cats);
    cats = arena.cat.dilate(cats);
  }
  if (((mice ^ safe) & arena.food) != 0) return RaceResult::open;
  return (safe & arena.food) != 0 ? RaceResult::mouse_wins : RaceResult::cat_wins;
}

/// Sweeps until the start is won, in at most `most` moves, and shows `record` each level's table.
template <typename Record>
bool sweep_until_won(const WordArena& arena, const WordStart& start, int most, Record record) {
  // The cells that the mouse can be on after each move, until they stop growing.
  std::array<Word, word_bits + 1> reach;
  reach[0] = start.mouse;
  int known = 0;
  while (known + 1 < most && (known == 0 || reach[known] != reach[known - 1])) {
    reach[known + 1] = arena.mouse.dilate(reach[known]);
    ++known;
  }
  WordSweep<Side::mouse> sweep(arena);
  for (int left = most - 1; left >= 0 && sweep.advance(reach[std::min(left, known)]); --left) {
    record(sweep.held());
    if ((sweep.held()[start.mouse_index] & start.cats) == 0) return true;
  }
  return false;
}

WinningStart first_difference(const HeldSets& before, const HeldSets& after, Size size, int turns) {
  const auto [old_set, new_set] = std::ranges::mismatch(before, after);
  return {size.cell_at(static_cast<int>(old_set - before.begin())),
          size.cell_at(std::countr_zero(*old_set ^ *new_set)), turns};
}

}  // namespace

bool mouse_wins(const Game& game) {
  const WordArena arena(game.arena);
  const int allowed = mouse_moves_allowed(game.arena, game.start.to_move);
  const RaceResult race = run_race(arena, game.start, allowed);
  if (race != RaceResult::open) return race == RaceResult::mouse_wins;
  const WordStart start(arena, game.start);
  const int most = std::min(start.bounds.longest_win(game.arena), allowed);
  return sweep_until_won(arena, start, most, [](const HeldSets&) {});
}

Solution solve_without_limit(const Game& game) {
  const WordArena arena(game.arena);
  const WordStart start(arena, game.start);
  if (const auto loss = start.bounds.loss()) return {.reason = loss};
  WordLevels<Side::mouse> levels(arena);
  const auto record = [&](const HeldSets& held) { levels.record(held); };
  if (!sweep_until_won(arena, start, start.bounds.longest_win(game.arena), record)) {
    return {.reason = Reason::blocked};
  }
  const ForcedWins wins(game.arena, Side::mouse,
                        [&](const Position& position) { return levels.turns(position); });
  return {.winner = Side::mouse, .line = wins.line(game.start)};
}

RaceBounds race_bounds(const Game& game) {
  return WordStart(WordArena(game.arena), game.start).bounds;
}

std::optional<WinningStart> longest_win(const Arena& arena) {
  const WordArena words(arena);
  const int allowed = mouse_moves_allowed(arena, Side::mouse);
  WordSweep<Side::mouse> sweep(words);
  HeldSets before_last{};
  int levels = 0;
  for (HeldSets before = sweep.held(); levels < allowed && sweep.advance(words.floor); ++levels) {
    before_last = before;
    before = sweep.held();
  }
  if (levels == 0) return std::nullopt;
  return first_difference(before_last, sweep.held(), words.size,
                          turn_of_mouse_move(levels, Side::mouse));
}

}  // namespace catmouse::duel::small
