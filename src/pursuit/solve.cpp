#include <algorithm>
#include <string>
#include <utility>

#include "catmouse/pursuit.hpp"
#include "core/budget.hpp"
#include "core/text.hpp"
#include "pursuit/begun_turn.hpp"
#include "pursuit/resistance.hpp"
#include "pursuit/rules.hpp"
#include "pursuit/search_first.hpp"
#include "pursuit/small_game.hpp"
#include "pursuit/values.hpp"

namespace catmouse::pursuit {
namespace {

bool is_win_for(Side side, std::optional<Forced> forced) { return forced && forced->by == side; }

std::vector<int> chosen_move(const Arena& arena, const Values& values, const Position& position,
                             Budget& budget) {
  const MoveValue best = values.best_move(position, budget);
  if (is_win_for(position.to_move, best.forced)) return best.to;
  return most_testing(arena, position, best.to, [&](std::span<const int> to) {
    return values.forced_by(position, to, budget) == best.forced;
  });
}

/// Puts the same move first among some that are sorted by value.
void lead_with_chosen(const Arena& arena, const Position& position, std::vector<MoveValue>& moves) {
  const MoveValue best = moves.at(0);
  if (is_win_for(position.to_move, best.forced)) return;
  const auto worse = std::ranges::partition_point(
      moves, [&](const MoveValue& move) { return move.forced == best.forced; });
  const auto find = [&](std::span<const int> to) {
    return std::find_if(moves.begin(), worse,
                        [&](const MoveValue& move) { return std::ranges::equal(move.to, to); });
  };
  const auto chosen = find(most_testing(
      arena, position, best.to, [&](std::span<const int> to) { return find(to) != worse; }));
  std::rotate(moves.begin(), chosen, chosen + 1);
}

Solution best_play(const Arena& arena, const Values& values, Position position, Budget& budget) {
  Solution solution{.forced = values.forced(position, budget)};
  for (int turn = 0; solution.forced && turn < solution.forced->turns; ++turn) {
    Move move{position.to_move, chosen_move(arena, values, position, budget)};
    position = after_move(std::move(position), move.to);
    solution.line.push_back(std::move(move));
  }
  return solution;
}

/// The memory for a list of every move: eight cats can have billions.
std::uint64_t move_list_bytes(const Arena& arena, const Position& position) {
  const bool one_moves = position.to_move == Side::mouse || arena.lazy;
  double moves = 1;
  for (const int piece : pieces_of(position, position.to_move)) {
    const auto choices = static_cast<double>(options(arena, position.to_move, piece).size());
    moves = one_moves ? moves + choices : moves * choices;
  }
  // The list may have grown to twice its length, and sorting takes as much again.
  constexpr double bytes_each = 3 * sizeof(MoveValue) + (max_cats + 4) * sizeof(int);
  // Callers go on to write each move out, into a string that doubles as it grows.
  const double text_each = 3 * (40 + 12 * static_cast<double>(position.cats.size()));
  return static_cast<std::uint64_t>(std::min(moves * (bytes_each + text_each), 0x1p62));
}

/// Of a game that has not ended, from the value of any position and the line from any win.
Analysis analysis_by(const Arena& arena, const Position& position, std::span<const int> begun,
                     const auto& value_of, const auto& line_from) {
  Analysis analysis;
  for_each_move(arena, position, [&](std::span<const int> to) {
    if (!std::ranges::equal(begun, to.first(begun.size()))) return;
    std::optional<Forced> forced = value_of(after_move(position, to));
    if (forced) ++forced->turns;
    analysis.legal_moves.push_back({{to.begin(), to.end()}, forced});
  });
  std::ranges::stable_sort(analysis.legal_moves, [&](const auto& first, const auto& second) {
    return prefers(position.to_move, first.forced, second.forced);
  });
  lead_with_chosen(arena, position, analysis.legal_moves);
  const MoveValue& best = analysis.legal_moves.front();
  analysis.forced = best.forced;
  if (!best.forced) return analysis;
  if (best.forced->turns > 1) analysis.line = line_from(after_move(position, best.to));
  analysis.line.insert(analysis.line.begin(), {position.to_move, best.to});
  return analysis;
}

Analysis analysis_of(const Arena& arena, const Values& values, const Position& position,
                     std::span<const int> begun, Budget& budget) {
  const auto value_of = [&](const Position& next) {
    budget.check();
    return values.forced(next, budget);
  };
  return analysis_by(arena, position, begun, value_of, [&](const Position& next) {
    return best_play(arena, values, next, budget).line;
  });
}

Solution already_won(Side winner) { return {.forced = Forced{winner, 0}}; }

}  // namespace

std::optional<Side> winner(const Game& game, const Limits& limits) {
  require_valid(game);
  if (const auto ended = ending(game.arena, game.start)) return ended;
  if (is_small(game)) return small_winner(game);
  Budget budget(limits);
  return SearchFirst(game, Values::Detail::winner, budget)
      .answer([&](lookahead::Search& search) { return search.winner(game.start); },
              [&](Values& values) { return values.find_winner(game.start); });
}

Solution solve(const Game& game, const Limits& limits) {
  require_valid(game);
  if (const auto ended = ending(game.arena, game.start)) return already_won(*ended);
  Budget budget(limits);
  const auto ask_search = [&](lookahead::Search& search) { return search.solve(game.start); };
  const auto ask_tables = [&](Values& values) {
    const auto side = is_small(game) ? small_winner(game) : values.find_winner(game.start);
    if (!side) return Solution{};
    values.learn_win(game.start, *side);
    return best_play(game.arena, values, game.start, budget);
  };
  return SearchFirst(game, Values::Detail::line, budget).answer(ask_search, ask_tables);
}

Analysis analyse(const Game& game, const Limits& limits) {
  Budget budget(limits);
  return analyse(game, {}, budget);
}

Analysis analyse(const Game& game, std::span<const int> begun, Budget& budget) {
  require_valid(game);
  if (const auto ended = ending(game.arena, game.start)) return {already_won(*ended)};
  const std::uint64_t list_bytes = move_list_bytes(game.arena, game.start);
  budget.require_room(list_bytes);
  const MemoryClaim list(budget, list_bytes);
  const auto ask_search = [&](lookahead::Search& search) {
    return analysis_by(
        game.arena, game.start, begun, [&](const Position& next) { return search.forced(next); },
        [&](const Position& next) { return search.solve(next).line; });
  };
  const auto ask_tables = [&](const Values& values) {
    return analysis_of(game.arena, values, game.start, begun, budget);
  };
  return SearchFirst(game, Values::Detail::everything, budget).answer(ask_search, ask_tables);
}

struct Table::State {
  State(Arena given_arena, int given_cats, Limits given_limits)
      : arena(std::move(given_arena)), cats(given_cats), limits(std::move(given_limits)) {
    require_valid(arena);
    require_cat_count(cats);
    const std::uint64_t room = budget.room();
    const std::vector<int> places = places_of(arena.board);
    values.emplace(arena, Extent{places, places}, cats, Values::Detail::everything, budget);
    values->learn_everything();
    bytes = room - budget.room();
    // The caller's callbacks may hold things that should not live as long as the table.
    limits = {};
  }

  void require_covered(const Position& position) const {
    require_valid(arena, position);
    if (std::ssize(position.cats) == cats) return;
    throw InputError("the table is for " + counted(cats, "cat") + ", not " +
                     std::to_string(position.cats.size()));
  }

  Arena arena;
  int cats;
  Limits limits;
  Budget budget{limits};
  std::optional<Values> values;
  std::uint64_t bytes = 0;
};

Table::Table(Arena arena, int cats, const Limits& limits)
    : state_(std::make_shared<State>(std::move(arena), cats, limits)) {}

const Arena& Table::arena() const { return state_->arena; }
int Table::cats() const { return state_->cats; }
std::uint64_t Table::bytes() const { return state_->bytes; }

std::optional<Forced> Table::forced(const Position& position, const Limits& limits) const {
  state_->require_covered(position);
  Budget budget(limits);
  return state_->values->forced(position, budget);
}

std::optional<Move> Table::best_move(const Position& position, const Limits& limits) const {
  state_->require_covered(position);
  if (ending(arena(), position)) return std::nullopt;
  Budget budget(limits);
  return Move{position.to_move, chosen_move(arena(), *state_->values, position, budget)};
}

Analysis Table::analyse(const Position& position, const Limits& limits) const {
  state_->require_covered(position);
  if (const auto ended = ending(arena(), position)) return {already_won(*ended)};
  Budget budget(limits);
  budget.require_room(move_list_bytes(arena(), position));
  return analysis_of(arena(), *state_->values, position, {}, budget);
}

}  // namespace catmouse::pursuit
