#include "turns/values.hpp"

#include <functional>
#include <utility>

#include "duel/cat_sweep.hpp"
#include "duel/distances.hpp"
#include "duel/mouse_table.hpp"
#include "duel/rules.hpp"
#include "pursuit/regions.hpp"
#include "pursuit/search_first.hpp"
#include "pursuit/values.hpp"

namespace catmouse::turns {
namespace {

class DuelValues : public Values {
 public:
  /// `to_food` has the cells from which the mouse could get to the food, and `range` those that it
  /// can come to.
  DuelValues(const duel::Arena& arena, std::span<const int> to_food, std::span<const int> range,
             Budget& budget)
      : arena_(arena),
        mouse_table_(arena, to_food, budget),
        range_(arena, range, budget),
        cat_sweep_(arena, range_, budget),
        cat_wins_(arena, Side::cat, std::bind_front(&duel::CatSweep::moves_to_win, &cat_sweep_)) {
    while (cat_sweep_.advance()) {
    }
  }

  std::optional<Forced> forced(const Position& position) override {
    return forced_at(to_cells(size(), position));
  }

  std::vector<int> best_move(const Position& position) override {
    const duel::Position now = to_cells(size(), position);
    MoveValue best;
    for (const Cell to : duel::moves_by_preference(arena_, now)) {
      const std::optional<Forced> result = forced_at(duel::after_move(now, to));
      if (best.to.empty() || pursuit::prefers(now.to_move, result, best.forced)) {
        best = {{size().index_of(to)}, result};
      }
    }
    return best.to;
  }

 private:
  Size size() const { return arena_.grid.size(); }

  std::optional<Forced> forced_at(const duel::Position& position) const {
    if (const auto turns = mouse_table_.wins().turns(position)) return Forced{Side::mouse, *turns};
    if (const auto turns = cat_wins_.turns(position)) return Forced{Side::cat, *turns};
    return std::nullopt;
  }

  const duel::Arena& arena_;
  duel::MouseTable mouse_table_;
  duel::MouseCells range_;
  duel::CatSweep cat_sweep_;
  duel::ForcedWins cat_wins_;
};

class PursuitValues : public Values {
 public:
  PursuitValues(const pursuit::Arena& arena, pursuit::Extent extent, int cats, Budget& budget)
      : table_(arena, extent, cats, pursuit::Values::Detail::everything, budget), budget_(budget) {
    table_.learn_everything();
  }

  std::optional<Forced> forced(const Position& position) override {
    return table_.forced(position, budget_);
  }

  std::vector<int> best_move(const Position& position) override {
    return table_.best_move(position, budget_).to;
  }

 private:
  pursuit::Values table_;
  Budget& budget_;
};

class SearchedValues : public Values {
 public:
  SearchedValues(const pursuit::Game& game, Budget& budget)
      : solvers_(game, pursuit::Values::Detail::everything, budget), budget_(budget) {}

  std::optional<Forced> forced(const Position& position) override {
    return solvers_.answer([&](auto& search) { return search.forced(position); },
                           [&](auto& tables) { return tables.forced(position, budget_); });
  }

  std::vector<int> best_move(const Position& position) override {
    return solvers_.answer(
        [&](auto& search) { return search.best_move(position, search.forced(position)); },
        [&](auto& tables) { return tables.best_move(position, budget_).to; });
  }

 private:
  pursuit::SearchFirst solvers_;
  Budget& budget_;
};

/// Keeps a copy of the game, and a budget of its own.
template <typename Game>
class LastingValues : public Values {
 public:
  using Solve = std::unique_ptr<Values> (*)(const Game&, Budget&);

  LastingValues(Game game, Limits limits, Solve solve)
      : game_(std::move(game)), limits_(std::move(limits)), values_(solve(game_, budget_)) {}

  std::optional<Forced> forced(const Position& position) override {
    restart_clock();
    return values_->forced(position);
  }

  std::vector<int> best_move(const Position& position) override {
    restart_clock();
    return values_->best_move(position);
  }

 private:
  void restart_clock() { limits_.seconds_spent = -budget_.elapsed_seconds(); }

  Game game_;
  Limits limits_;
  Budget budget_{limits_};
  std::unique_ptr<Values> values_;
};

}  // namespace

std::unique_ptr<Values> values_of(const duel::Game& game, const Limits& limits) {
  return std::make_unique<LastingValues<duel::Game>>(
      game, limits, [](const duel::Game& kept, Budget& budget) { return values_of(kept, budget); });
}

std::unique_ptr<Values> values_of(const pursuit::Game& game, const Limits& limits) {
  return std::make_unique<LastingValues<pursuit::Game>>(game, limits, searched_values_of);
}

std::unique_ptr<Values> values_of(const duel::Game& game, Budget& budget) {
  duel::require_valid(game);
  const duel::Arena& arena = game.arena;
  const duel::Distances to_food(arena.grid, arena.food, arena.mouse_jump, {}, budget);
  const duel::Distances from_mouse(arena.grid, game.start.mouse, arena.mouse_jump, {}, budget);
  // The cat's sweep keeps two sets for each row.
  const std::size_t sets = to_food.reached().size() + 2 * from_mouse.reached().size();
  budget.require_room(duel::MouseSweep::table_bytes(arena.grid.size(), sets));
  return std::make_unique<DuelValues>(arena, to_food.reached(), from_mouse.reached(), budget);
}

std::unique_ptr<Values> values_of(const pursuit::Game& game, Budget& budget) {
  pursuit::require_valid(game);
  const auto cats = pursuit::range_of(game, Side::cat, budget);
  const auto mouse = pursuit::range_of(game, Side::mouse, budget);
  return std::make_unique<PursuitValues>(game.arena, pursuit::Extent{cats, mouse},
                                         static_cast<int>(game.start.cats.size()), budget);
}

std::unique_ptr<Values> searched_values_of(const pursuit::Game& game, Budget& budget) {
  pursuit::require_valid(game);
  auto values = std::make_unique<SearchedValues>(game, budget);
  // A game that is out of reach is refused before it begins.
  values->forced(game.start);
  return values;
}

std::unique_ptr<Values> values_of(const pursuit::Arena& arena, std::span<const int> places,
                                  int cats, Budget& budget) {
  return std::make_unique<PursuitValues>(arena, pursuit::Extent{places, places}, cats, budget);
}

std::optional<Forced> to_shared(std::optional<duel::Forced> forced) {
  return forced ? std::optional(Forced{forced->by, forced->turns}) : std::nullopt;
}

std::vector<Move> to_shared(Size size, std::span<const duel::Move> line) {
  std::vector<Move> moves;
  moves.reserve(line.size());
  for (const auto& [by, to] : line) moves.push_back({by, {size.index_of(to)}});
  return moves;
}

Analysis to_shared(Size size, const duel::Analysis& analysis) {
  Analysis shared{{to_shared(analysis.forced), to_shared(size, analysis.line)}};
  for (const auto& [to, forced] : analysis.legal_moves) {
    shared.legal_moves.push_back({{size.index_of(to)}, to_shared(forced)});
  }
  return shared;
}

}  // namespace catmouse::turns
