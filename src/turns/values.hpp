#pragma once

/// What the solvers know of a game of alternating turns. Code that must not trust them includes
/// only rules.hpp and match.hpp.

#include <memory>
#include <optional>
#include <span>
#include <vector>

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

/// Analyses each position as it is asked about.
std::unique_ptr<Values> values_of(const duel::Game& game, const Limits& limits);
/// Solves every position at once.
std::unique_ptr<Values> values_of(const pursuit::Game& game, const Limits& limits);

// The duel's results in the terms that both games share.

std::optional<Forced> to_shared(std::optional<duel::Forced> forced);
std::vector<Move> to_shared(Size size, std::span<const duel::Move> line);
Analysis to_shared(Size size, const duel::Analysis& analysis);

}  // namespace catmouse::turns
