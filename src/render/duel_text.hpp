#pragma once

/// The duel's results for people.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "catmouse/duel.hpp"
#include "duel/explanation.hpp"
#include "duel/minimax.hpp"
#include "render/text_board.hpp"

namespace catmouse::render {

/// One sentence on who wins and why.
std::string headline(const duel::Game& game, const duel::Solution& solution,
                     const std::optional<duel::Explanation>& explanation);
std::string headline(const duel::Game& game, const duel::Analysis& analysis);

/// How far each side is from the food, and what the cat costs the mouse in its winning `line`.
/// Empty where the race is not what decides.
std::string describe_race(const duel::Game& game, std::optional<duel::Reason> reason,
                          std::span<const duel::Move> line, Budget& budget);

inline constexpr std::string_view minimax_heading =
    "    call  turns  mouse    cat      to move  winner  from\n";
/// A line under that heading.
std::string describe(const duel::MinimaxCall& call);

/// The `race` is from describe_race().
std::string describe(const duel::Game& game, const duel::Solution& solution,
                     const std::optional<duel::Explanation>& explanation, const Terminal& terminal,
                     std::string_view race = {});
std::string describe(const duel::Game& game, const duel::Analysis& analysis,
                     const Terminal& terminal);
std::string describe(const duel::Game& game, const duel::MinimaxResult& result);
std::string describe(const duel::Arena& arena, const duel::Survey& survey);

}  // namespace catmouse::render
