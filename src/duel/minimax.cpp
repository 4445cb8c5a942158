#include "duel/minimax.hpp"

#include <array>

#include "core/budget_allocator.hpp"
#include "core/budget_map.hpp"
#include "duel/rules.hpp"

namespace catmouse::duel {
namespace {

struct State {
  Position position;
  int turns_played = 0;
};

/// A player wins a state if some move leads to a state that it wins, and loses it otherwise.
class Minimax {
 public:
  Minimax(const Arena& arena, Budget& budget) : arena_(arena), budget_(budget), memo_(budget) {}

  /// The textbook's recursion, on a stack of its own so that no turn limit can overflow it.
  Side winner(const State& start) {
    BudgetVector<State> calls(budget_);
    if (!known_winner(start)) calls.push_back(start);
    while (!calls.empty()) {
      if (const auto needed = try_to_decide(calls.back())) {
        calls.push_back(*needed);
      } else {
        calls.pop_back();
      }
      if (++steps_ % 256 == 0) budget_.check({"states stored", memo_.size()});
    }
    return *known_winner(start);
  }

  std::uint64_t states() const { return memo_.size(); }

 private:
  using Key = std::array<int, 3>;

  /// Stores the state's winner, or returns a state that has to be decided first.
  std::optional<State> try_to_decide(const State& state) {
    const Side mover = state.position.to_move;
    Side winner = opponent(mover);
    for (const Cell to : legal_moves(arena_, state.position)) {
      const State next{after_move(state.position, to), state.turns_played + 1};
      const std::optional<Side> next_winner = known_winner(next);
      if (!next_winner) return next;
      if (next_winner == mover) {
        winner = mover;
        break;
      }
    }
    memo_.find_or_add(key_of(state), winner);
    return std::nullopt;
  }

  std::optional<Side> known_winner(const State& state) const {
    if (const auto winner = ending(arena_, state.position)) return winner;
    if (state.turns_played == arena_.turn_limit) return Side::cat;
    const Side* stored = memo_.find(key_of(state));
    return stored == nullptr ? std::nullopt : std::optional(*stored);
  }

  Key key_of(const State& state) const {
    const Size size = arena_.grid.size();
    return {size.index_of(state.position.mouse), size.index_of(state.position.cat),
            state.turns_played};
  }

  const Arena& arena_;
  Budget& budget_;
  BudgetMap<Key, Side> memo_;
  std::uint64_t steps_ = 0;
};

}  // namespace

MinimaxResult minimax(const Game& game, const Limits& limits) {
  require_valid(game);
  if (!game.arena.turn_limit) {
    throw InputError("minimax needs a finite turn-limit; 'duel solve' takes none");
  }
  Budget budget(limits);
  Minimax search(game.arena, budget);
  const Side winner = search.winner({game.start});
  return {winner, search.states()};
}

}  // namespace catmouse::duel
