#pragma once

/// Finds a proof and writes it as JSON lines. Nothing is written until all of it has been found.

#include <functional>
#include <span>
#include <string_view>

#include "catmouse/duel.hpp"
#include "core/budget.hpp"
#include "formats/graphs/pursuits.hpp"

namespace catmouse::proofs {

/// Is given the text piece by piece.
using Sink = std::function<void(std::string_view)>;

void write_proof(const duel::Game& game, const Sink& sink, Budget& budget);

/// A board with no pieces, which must have no food either, gets the proof of its number. `start` is
/// then that of pursuit::capture(), or empty if that has yet to be found.
void write_proof(const formats::NamedPursuit& named, const Sink& sink, Budget& budget,
                 std::span<const int> start = {});

}  // namespace catmouse::proofs
