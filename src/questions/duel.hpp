#pragma once

/// The duel's rows.

#include <string_view>

#include "questions/question.hpp"

namespace catmouse::questions {

/// Their results are a duel::Solution, Analysis, Survey and MinimaxResult.
Question duel_solve();
Question duel_analyse();
Question duel_survey();
Question duel_minimax();

/// As LeetCode 1728 has it.
constexpr std::string_view duel_verdict(bool mouse_wins) { return mouse_wins ? "true" : "false"; }

}  // namespace catmouse::questions
