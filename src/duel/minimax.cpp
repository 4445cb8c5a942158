#include "duel/minimax.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "core/budget_allocator.hpp"
#include "core/budget_map.hpp"
#include "duel/rules.hpp"

namespace catmouse::duel {
namespace {

using Source = MinimaxCall::Source;

/// A player wins a state if some move leads to a state that it wins, and loses it otherwise.
class Minimax {
 public:
  Minimax(const Arena& arena, const MinimaxObserver& observe, Budget& budget)
      : arena_(arena), observe_(observe), budget_(budget), memo_(budget), stack_(budget) {}

  /// The textbook's recursion, on a stack of its own so that no turn limit can overflow it.
  /// None if it takes more than so many calls.
  std::optional<Side> winner(const Position& start, std::uint64_t most_calls) {
    std::optional<Side> returned = begin_call(start);
    while (!stack_.empty() && calls_ <= most_calls) returned = resume_call(returned);
    return calls_ <= most_calls ? returned : std::nullopt;
  }

  std::uint64_t states() const { return memo_.size(); }

 private:
  using Key = std::array<int, 3>;

  struct Frame {
    MinimaxCall call;
    std::size_t moves_tried = 0;
  };

  /// The winner, if that is known with no move tried. Otherwise the call goes on the stack.
  std::optional<Side> begin_call(const Position& position) {
    if (++calls_ % 1024 == 0) budget_.check({"states stored", memo_.size()});
    const MinimaxCall call{calls_, position, static_cast<int>(stack_.size())};
    if (const auto winner = ending(arena_, position)) return report(call, *winner, Source::ending);
    if (call.turns_played == arena_.turn_limit) return report(call, Side::cat, Source::turn_limit);
    if (const Side* stored = memo_.find(key_of(call))) return report(call, *stored, Source::memo);
    stack_.push_back({call});
    return std::nullopt;
  }

  /// Goes on with the innermost call, until it has a winner or has to wait for another call.
  std::optional<Side> resume_call(std::optional<Side> returned) {
    const MinimaxCall call = stack_.back().call;
    const Side mover = call.position.to_move;
    const std::vector<Cell> moves = legal_moves(arena_, call.position);
    while (returned != mover && stack_.back().moves_tried < moves.size()) {
      returned = begin_call(after_move(call.position, moves[stack_.back().moves_tried++]));
      if (!returned) return std::nullopt;
    }
    stack_.pop_back();
    return report(call, memo_.find_or_add(key_of(call), returned.value()), Source::moves);
  }

  Side report(MinimaxCall call, Side winner, Source source) const {
    call.winner = winner;
    call.source = source;
    if (observe_) observe_(call);
    return winner;
  }

  Key key_of(const MinimaxCall& call) const {
    const Size size = arena_.grid.size();
    return {size.index_of(call.position.mouse), size.index_of(call.position.cat),
            call.turns_played};
  }

  const Arena& arena_;
  const MinimaxObserver& observe_;
  Budget& budget_;
  BudgetMap<Key, Side> memo_;
  BudgetVector<Frame> stack_;
  std::uint64_t calls_ = 0;
};

void require_finite(const Game& game) {
  require_valid(game);
  if (!game.arena.turn_limit) {
    throw InputError("minimax needs a finite turn-limit; 'duel solve' takes none");
  }
}

}  // namespace

std::string_view to_text(MinimaxCall::Source source) {
  constexpr std::array<std::string_view, 4> names{"ending", "turn-limit", "memo", "moves"};
  return names.at(static_cast<std::size_t>(source));
}

MinimaxResult minimax(const Game& game, const Limits& limits, const MinimaxObserver& observe) {
  require_finite(game);
  Budget budget(limits);
  Minimax search(game.arena, observe, budget);
  const Side winner = search.winner(game.start, std::numeric_limits<std::uint64_t>::max()).value();
  return {winner, search.states()};
}

std::optional<std::vector<MinimaxCall>> minimax_calls(const Game& game, std::uint64_t most,
                                                      Budget& budget) {
  require_finite(game);
  std::vector<MinimaxCall> calls;
  const MinimaxObserver keep = [&](const MinimaxCall& call) { calls.push_back(call); };
  if (!Minimax(game.arena, keep, budget).winner(game.start, most)) return std::nullopt;
  std::ranges::sort(calls, {}, &MinimaxCall::number);
  return calls;
}

}  // namespace catmouse::duel
