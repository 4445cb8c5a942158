#pragma once

/// Finds proofs. A GaveUp for memory says how large the proof is known to be.

#include <span>

#include "proofs/check/proof.hpp"

namespace catmouse::proofs {

Proof find_proof(const duel::Game& game, Budget& budget);
Proof find_proof(const pursuit::Game& game, Budget& budget);

/// The arena has no food, and `start` is that of a capture by the fewest cats.
Proof find_number_proof(const pursuit::Arena& arena, std::span<const int> start, Budget& budget);

}  // namespace catmouse::proofs
