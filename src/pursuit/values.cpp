#include "pursuit/values.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "core/budget_allocator.hpp"
#include "core/budget_map.hpp"
#include "pursuit/rules.hpp"

namespace catmouse::pursuit {
namespace {

using CatPlaces = std::array<int, max_cats>;

/// As for_each_move(), but of the moves that differ only in which cat is where, just the first.
/// Dropping the others cat by cat keeps the work within the size of a table.
void for_each_distinct_move(const Arena& arena, const Position& position, Budget& budget,
                            const std::function<void(std::span<const int>)>& visit) {
  const std::size_t cats = position.cats.size();
  if (position.to_move == Side::mouse || arena.lazy || cats == 1) {
    return for_each_move(arena, position, visit);
  }
  BudgetVector<CatPlaces> moves(1, budget);
  for (std::size_t cat = 0; cat < cats; ++cat) {
    const std::vector<int> choices = options(arena, Side::cat, position.cats[cat]);
    BudgetVector<CatPlaces> longer(budget);
    BudgetMap<CatPlaces, bool> seen(budget);
    for (CatPlaces move : moves) {
      budget.check();
      for (const int choice : choices) {
        move[cat] = choice;
        CatPlaces sorted = move;
        std::ranges::sort(sorted);
        if (!std::exchange(seen.find_or_add(sorted), true)) longer.push_back(move);
      }
    }
    moves = std::move(longer);
  }
  for (const CatPlaces& move : moves) visit({move.data(), cats});
}

/// Refuses the work unless the tables that it is sure to need can fit.
Extent require_room(const Arena& arena, Extent extent, int cats, Values::Detail detail,
                    const Budget& budget) {
  const std::uint64_t table = table_bytes(arena, extent, cats);
  int histories = arena.mouse_pass ? 1 : 2;
  if (detail == Values::Detail::everything && !arena.food.empty()) ++histories;
  const int digits = static_cast<int>(std::bit_width(extent.mouse.size()));
  const bool winner = detail == Values::Detail::winner;
  const int least = winner ? 1 : (detail == Values::Detail::line ? 2 : 1 + 2 * histories);
  budget.require_room(least * table, (winner ? 2 : 2 + histories * (1 + digits)) * table);
  return extent;
}

}  // namespace

Values::Values(const Arena& arena, Extent extent, int cats, Detail detail, Budget& budget)
    : arena_(arena),
      budget_(budget),
      layout_(arena, require_room(arena, extent, cats, detail, budget), budget),
      placements_(static_cast<int>(extent.cats.size()), cats) {}

std::optional<Side> Values::find_winner(const Position& start) {
  Sweeper sweeper(layout_, placements_.cats(), budget_);
  const auto table = sweeper.new_table();
  const auto proves = [&](Claim claim) {
    const Enough is_won = decides(start, claim);
    sweeper.start(claim, *table);
    while (!is_won(*table)) {
      if (!sweeper.sweep(*table).changed) return false;
    }
    return true;
  };
  if (!arena_.food.empty() && proves(Claim::mouse_wins)) return Side::mouse;
  return proves(Claim::survives_odd) ? std::optional(Side::cat) : std::nullopt;
}

void Values::learn_win(const Position& start, Side winner) {
  Sweeper sweeper(layout_, placements_.cats(), budget_);
  learn(winner, sweeper, [&](Claim claim) { return decides(start, claim); });
}

void Values::learn_everything() {
  Sweeper sweeper(layout_, placements_.cats(), budget_);
  const auto never = [](Claim) { return [](const SetTable&) { return false; }; };
  learn(Side::cat, sweeper, never);
  if (!arena_.food.empty()) learn(Side::mouse, sweeper, never);
}

void Values::learn(Side winner, Sweeper& sweeper, const std::function<Enough(Claim)>& enough) {
  const auto record = [&](std::optional<History>& history, Claim claim) {
    history.emplace(sweeper, claim, enough(claim));
  };
  if (winner == Side::mouse) return record(mouse_wins_, Claim::mouse_wins);
  record(survives_even_, Claim::survives_even);
  // Only a mouse that may not pass can be made to run into a cat, and so lose on its own turn.
  if (!arena_.mouse_pass) record(survives_odd_, Claim::survives_odd);
}

Values::Enough Values::decides(const Position& start, Claim claim) {
  BudgetVector<Entry> entries(budget_);
  if (start.to_move == Side::mouse) {
    entries.push_back(entry_of(start.mouse, start.cats));
  } else {
    for_each_distinct_move(arena_, start, budget_, [&](std::span<const int> cats) {
      entries.push_back(entry_of(start.mouse, cats));
    });
  }
  return [entries = std::move(entries), claim](const SetTable& table) {
    const auto is_won = [&](Entry entry) { return shows_win(table, claim, entry); };
    return claim == Claim::mouse_wins ? std::ranges::all_of(entries, is_won)
                                      : std::ranges::any_of(entries, is_won);
  };
}

Entry Values::entry_of(int mouse, std::span<const int> cats) const {
  std::vector<int> placement(cats.size());
  std::ranges::transform(cats, placement.begin(), [&](int cat) { return layout_.station_at(cat); });
  std::ranges::sort(placement);
  return {placements_.row_of(placement), layout_.mouse().bit_at(mouse)};
}

std::optional<Forced> Values::forced(const Position& position, Budget& budget) const {
  if (const auto winner = ending(arena_, position)) return Forced{*winner, 0};
  if (position.to_move == Side::cat) return best_move(position, budget).forced;

  const Entry entry = entry_of(position.mouse, position.cats);
  const auto win_in = [&](const std::optional<History>& history, Side by, int odd) {
    const auto step = history ? history->step_of(entry) : std::nullopt;
    return step ? std::optional(Forced{by, 2 * *step + odd}) : std::nullopt;
  };
  if (const auto win = win_in(mouse_wins_, Side::mouse, 1)) return win;
  const auto even = win_in(survives_even_, Side::cat, 0);
  const auto odd = win_in(survives_odd_, Side::cat, 1);
  return prefers(Side::cat, odd, even) ? odd : even;
}

std::optional<Forced> Values::forced_by(const Position& position, std::span<const int> to,
                                        Budget& budget) const {
  budget.check();
  std::optional<Forced> result = forced(after_move(position, to), budget);
  if (result) ++result->turns;
  return result;
}

MoveValue Values::best_move(const Position& position, Budget& budget) const {
  MoveValue best;
  for_each_distinct_move(arena_, position, budget, [&](std::span<const int> to) {
    const auto result = forced_by(position, to, budget);
    if (best.to.empty() || prefers(position.to_move, result, best.forced)) {
      best = {{to.begin(), to.end()}, result};
    }
  });
  return best;
}

bool prefers(Side side, std::optional<Forced> first, std::optional<Forced> second) {
  const auto rank = [&](std::optional<Forced> result) {
    if (!result) return std::pair(1, 0);
    return result->by == side ? std::pair(0, result->turns) : std::pair(2, -result->turns);
  };
  return rank(first) < rank(second);
}

}  // namespace catmouse::pursuit
