#pragma once

/// The pursuit's part in a trial. Games and answers are those of LeetCode 913.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catmouse/pursuit.hpp"
#include "core/random.hpp"
#include "lab/trials/trial.hpp"

namespace catmouse::lab {

/// Each once, from its lower end.
std::vector<Edge> edges_of(const Graph& graph);

/// The same position, with the mouse on 1 and the cat on 2.
pursuit::Game starting_at(const Graph& graph, const pursuit::Position& position);

/// The graphs of a text of stored.hpp.
std::vector<pursuit::Game> stored_pursuits(std::string_view text);

/// A random graph of at most so many vertices.
pursuit::Game deal_pursuit(int largest, Random& random);

/// Graphs within LeetCode's constraints that expose mistakes, smallest first.
std::vector<pursuit::Game> trial_pursuits(std::size_t count, std::uint64_t seed);

/// Throws InputError for a game that is not that problem's, or in which a piece cannot move.
void require_askable(const pursuit::Game& game);

/// "1" for the mouse, "2" for the cat and "0" for a standoff.
std::string_view right_answer(const pursuit::Game& game, const Limits& limits);

std::optional<Failure> judge_pursuit(const pursuit::Game& game, std::string_view line,
                                     const Limits& limits);

/// Dropping a vertex, merging it into a neighbour, and dropping an edge.
std::vector<Simplification<pursuit::Game>> pursuit_simplifications(const pursuit::Game& game);

/// A sentence on the mistake that would give the failure found and the other answers, if one would.
std::optional<std::string> likely_mistake(std::span<const pursuit::Game> tried,
                                          const Findings<pursuit::Game>& found,
                                          const Limits& limits);

}  // namespace catmouse::lab
