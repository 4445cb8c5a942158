#include "turns/values.hpp"

#include <utility>

namespace catmouse::turns {
namespace {

class DuelValues : public Values {
 public:
  DuelValues(duel::Game game, Limits limits) : game_(std::move(game)), limits_(std::move(limits)) {}

  std::optional<Forced> forced(const Position& position) override {
    return analysis_of(position).forced;
  }

  std::vector<int> best_move(const Position& position) override {
    return analysis_of(position).legal_moves.at(0).to;
  }

 private:
  const Analysis& analysis_of(const Position& position) {
    if (analysed_ == position) return analysis_;
    const Size size = game_.arena.grid.size();
    game_.start = to_cells(size, position);
    analysis_ = to_shared(size, duel::analyse(game_, limits_));
    analysed_ = position;
    return analysis_;
  }

  duel::Game game_;
  Limits limits_;
  std::optional<Position> analysed_;
  Analysis analysis_;
};

class PursuitValues : public Values {
 public:
  PursuitValues(const pursuit::Game& game, const Limits& limits)
      : table_(game.arena, static_cast<int>(game.start.cats.size()), limits), limits_(limits) {}

  std::optional<Forced> forced(const Position& position) override {
    return table_.forced(position, limits_);
  }

  std::vector<int> best_move(const Position& position) override {
    return table_.best_move(position, limits_).value().to;
  }

 private:
  pursuit::Table table_;
  Limits limits_;
};

}  // namespace

std::unique_ptr<Values> values_of(const duel::Game& game, const Limits& limits) {
  return std::make_unique<DuelValues>(game, limits);
}

std::unique_ptr<Values> values_of(const pursuit::Game& game, const Limits& limits) {
  return std::make_unique<PursuitValues>(game, limits);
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
