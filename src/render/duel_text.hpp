#pragma once

/// The duel's results for people.

#include <optional>
#include <string>

#include "catmouse/duel.hpp"
#include "duel/explanation.hpp"
#include "duel/minimax.hpp"
#include "render/text_board.hpp"

namespace catmouse::render {

/// One sentence on who wins and why.
std::string headline(const duel::Game& game, const duel::Solution& solution,
                     const std::optional<duel::Explanation>& explanation);
std::string headline(const duel::Game& game, const duel::Analysis& analysis);

/// How far each side is from the food, and for a win in so many `turns`, what the cat costs it.
std::string describe_race(duel::RaceBounds race, std::optional<int> turns);

std::string describe(const duel::Game& game, const duel::Solution& solution,
                     const std::optional<duel::Explanation>& explanation, const Terminal& terminal);
std::string describe(const duel::Game& game, const duel::Analysis& analysis,
                     const Terminal& terminal);
std::string describe(const duel::Game& game, const duel::MinimaxResult& result);
std::string describe(const duel::Arena& arena, const duel::Survey& survey);

}  // namespace catmouse::render
