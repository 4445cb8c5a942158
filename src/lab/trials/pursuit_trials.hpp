#pragma once

/// The pursuit's part in a trial. Games and answers are those of LeetCode 913.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catmouse/pursuit.hpp"
#include "lab/trials/trial.hpp"

namespace catmouse::lab {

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

/// A sentence on the mistake that would give these answers to the first boards, if one would.
std::optional<std::string> likely_mistake(std::span<const pursuit::Game> boards,
                                          std::span<const std::string> answers,
                                          const Limits& limits);

}  // namespace catmouse::lab
