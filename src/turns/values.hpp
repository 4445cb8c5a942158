#pragma once

/// What the solvers know of a game of alternating turns. Code that must not trust them includes
/// only rules.hpp and match.hpp.

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "turns/rules.hpp"

namespace catmouse::turns {

using pursuit::Analysis;
using pursuit::MoveValue;

/// Values ignore the turn limit. Asking throws GaveUp at a limit.
class Values {
 public:
  virtual ~Values() = default;

  /// None if neither side can force an ending.
  virtual std::optional<Forced> forced(const Position& position) = 0;
  /// In a game that has not ended: the fastest win, a move that keeps a standoff, or the longest
  /// resistance.
  virtual std::vector<int> best_move(const Position& position) = 0;
};

// Each of these may be asked only of the positions that can come up in a game.

/// For play. The time limit is for each answer, so that a player may think for as long as they
/// like.
std::unique_ptr<Values> values_of(const duel::Game& game, const Limits& limits);
std::unique_ptr<Values> values_of(const pursuit::Game& game, const Limits& limits);

/// Solves positions in bulk, as part of larger work. The game and the budget must outlive the
/// values.
std::unique_ptr<Values> values_of(const duel::Game& game, Budget& budget);
std::unique_ptr<Values> values_of(const pursuit::Game& game, Budget& budget);
/// For a few positions: searches from each, until a table is the quicker way.
std::unique_ptr<Values> searched_values_of(const pursuit::Game& game, Budget& budget);
/// For that many cats and a mouse that start anywhere on some places, which nobody can leave.
std::unique_ptr<Values> values_of(const pursuit::Arena& arena, std::span<const int> places,
                                  int cats, Budget& budget);

// The duel's results in the terms that both games share.

std::optional<Forced> to_shared(std::optional<duel::Forced> forced);
std::vector<Move> to_shared(Size size, std::span<const duel::Move> line);
Analysis to_shared(Size size, const duel::Analysis& analysis);

}  // namespace catmouse::turns
