#pragma once

/// Proofs: both sides' strategies as JSON lines, which can be checked with the rules and no solver.
///
/// Every function here throws InputError for bad input, GaveUp at a limit, and Cancelled when asked
/// to stop.

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "catmouse/duel.hpp"
#include "catmouse/errors.hpp"
#include "catmouse/limits.hpp"
#include "catmouse/pursuit.hpp"

namespace catmouse::proofs {

// Nothing is written until the whole proof has been found. Look at the stream's state afterwards.

/// Proves a game's forced result, whatever the turn limit.
void prove(const duel::Game& game, std::ostream& out, const Limits& limits = {});
void prove(const pursuit::Game& game, std::ostream& out, const Limits& limits = {});
/// Proves a board's cop number. Its food plays no part.
void prove_number(const pursuit::Arena& arena, std::ostream& out, const Limits& limits = {});

/// That best play by both sides gives exactly this.
struct ForcedClaim {
  /// None for a standoff.
  std::optional<pursuit::Forced> forced;

  friend bool operator==(const ForcedClaim&, const ForcedClaim&) = default;
};

/// That so many cats catch the mouse from this start, and that it escapes from one fewer.
struct NumberClaim {
  int number = 0;
  /// A place that the board does not have is negative.
  std::vector<int> start;

  friend bool operator==(const NumberClaim&, const NumberClaim&) = default;
};

using Claim = std::variant<ForcedClaim, NumberClaim>;

struct Verdict {
  /// What the claim is about. That of a number has no pieces.
  std::variant<duel::Game, pursuit::Game> game;
  Claim claim;
  /// The claim as the proof spells it.
  std::string claim_json;
  /// The first position that lacks a legal move, or a line of play that breaks the claim.
  std::optional<std::string> problem;
  /// The lines after the first that have a position of the game.
  std::uint64_t positions = 0;

  bool valid() const { return !problem; }
};

/// Checks a proof. Throws InputError, with the line, for text that is no proof.
Verdict verify(std::istream& in, const Limits& limits = {});

}  // namespace catmouse::proofs
