#pragma once

/// The duel's part in a trial. Answers are "true" and "false", as for LeetCode 1728.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catmouse/duel.hpp"
#include "lab/trials/trial.hpp"

namespace catmouse::lab {

/// The boards of a text of stored.hpp.
std::vector<duel::Game> stored_duels(std::string_view text);

/// Boards within LeetCode's constraints that expose mistakes, smallest first.
std::vector<duel::Game> trial_duels(std::size_t count, std::uint64_t seed);

/// Throws InputError for a game that LeetCode's three lines cannot state.
void require_askable(const duel::Game& game);

std::optional<Failure> judge_duel(const duel::Game& game, std::string_view line,
                                  const Limits& limits);

/// Cutting out rows or columns, shortening a jump, and removing a wall.
std::vector<Simplification<duel::Game>> duel_simplifications(const duel::Game& game);

/// A sentence on the mistake that would give the failure found and the other answers, if one would.
std::optional<std::string> likely_mistake(std::span<const duel::Game> tried,
                                          const Findings<duel::Game>& found, const Limits& limits);

}  // namespace catmouse::lab
