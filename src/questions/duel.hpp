#pragma once

/// The duel's rows.

#include <string_view>

#include "formats/text/json_writer.hpp"
#include "questions/question.hpp"

namespace catmouse::questions {

/// Their results are a duel::Solution, Analysis, Survey and MinimaxResult.
Question duel_solve();
Question duel_analyse();
Question duel_survey();
Question duel_minimax();

/// Adds the fields `winner`, `turns` and `reason`.
void write_winner(formats::JsonWriter& json, const duel::Solution& solution);

/// Throws InputError if play has used up the turn limit.
void require_turns_left(const duel::Game& game);

/// As LeetCode 1728 has it.
constexpr std::string_view duel_verdict(bool mouse_wins) { return mouse_wins ? "true" : "false"; }

}  // namespace catmouse::questions
