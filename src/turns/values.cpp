#include "turns/values.hpp"

#include <utility>

#include "duel/rules.hpp"
#include "duel/win_table.hpp"
#include "pursuit/regions.hpp"
#include "pursuit/search_first.hpp"
#include "pursuit/values.hpp"

namespace catmouse::turns {
namespace {

/// The cat's wins cost many times what the mouse's do, and a game that the mouse is winning needs
/// none of them. So they are found only when they are asked for, and only as far as they are.
class DuelValues : public Values {
 public:
  DuelValues(const duel::Game& game, Budget& budget)
      : game_(game), budget_(budget), mouse_(table_for(Side::mouse)) {
    // A game that is out of reach is refused before it begins.
    find(game.start);
  }

  std::optional<Forced> forced(const Position& position) override {
    return find(to_cells(size(), position));
  }

  std::vector<int> best_move(const Position& position) override {
    const duel::Position now = to_cells(size(), position);
    // The best moves are then known. One that is not known yet is no better than a standoff.
    find(now);
    MoveValue best;
    for (const Cell to : duel::moves_by_preference(game_.arena, now)) {
      const std::optional<Forced> result = known(duel::after_move(now, to));
      if (best.to.empty() || pursuit::prefers(now.to_move, result, best.forced)) {
        best = {{size().index_of(to)}, result};
      }
    }
    return best.to;
  }

 private:
  Size size() const { return game_.arena.grid.size(); }

  std::unique_ptr<duel::WinTable> table_for(Side winner) const {
    budget_.require_room(duel::table_size(game_, winner, budget_).bytes);
    return duel::win_table(game_, winner, budget_);
  }

  std::optional<Forced> known(const duel::Position& position) const {
    if (const auto winner = duel::ending(game_.arena, position)) return Forced{*winner, 0};
    if (const auto turns = mouse_->wins().turns(position)) return Forced{Side::mouse, *turns};
    const auto turns = cat_ ? cat_->wins().turns(position) : std::nullopt;
    return turns ? std::optional(Forced{Side::cat, *turns}) : std::nullopt;
  }

  std::optional<Forced> find(const duel::Position& position) {
    if (const auto value = known(position)) return value;
    if (!cat_) cat_ = table_for(Side::cat);
    const auto turns = cat_->find(position);
    return turns ? std::optional(Forced{Side::cat, *turns}) : std::nullopt;
  }

  const duel::Game& game_;
  Budget& budget_;
  std::unique_ptr<duel::WinTable> mouse_;
  std::unique_ptr<duel::WinTable> cat_;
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
  return std::make_unique<DuelValues>(game, budget);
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
