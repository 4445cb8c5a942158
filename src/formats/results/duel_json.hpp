#pragma once

/// The duel's results as lines of JSON. `id` is a Board's: JSON text, or empty.

#include <string>
#include <string_view>

#include "catmouse/duel.hpp"
#include "duel/minimax.hpp"

namespace catmouse::formats {

std::string to_json(const duel::Game& game, const duel::Solution& solution, std::string_view id);
std::string to_json(const duel::Game& game, const duel::Analysis& analysis, std::string_view id);
std::string to_json(const duel::Game& game, const duel::MinimaxResult& result, std::string_view id);
std::string to_json(const duel::Arena& arena, Side to_move, const duel::Survey& survey,
                    std::string_view id);

/// The line of any duel command that stopped at a limit. An AnalysisGaveUp adds its solution.
std::string to_json(const duel::Arena& arena, Side to_move, const GaveUp& gave_up,
                    std::string_view id);

}  // namespace catmouse::formats
