#pragma once

/// The checker. With the rest of this folder and the rules, it is all that a sceptic need trust.

#include <optional>
#include <span>
#include <string>

#include "proofs/check/proof.hpp"

namespace catmouse::proofs {

/// None if the claim holds. Otherwise the first position that lacks a legal move, or a line of play
/// that breaks the claim. For a number, `places` has all the board's, in rising order.
std::optional<std::string> find_problem(const turns::Rules& rules, std::span<const int> places,
                                        const Proof& proof, Budget& budget);

}  // namespace catmouse::proofs
