#pragma once

/// Turns boards into valid games. Each function throws InputError, with no place, if it cannot.

#include <optional>

#include "catmouse/duel.hpp"
#include "catmouse/hunt.hpp"
#include "formats/boards/board.hpp"

namespace catmouse::formats {

/// Lays the overrides over a board, and checks that its settings are the game's and are enough.
void prepare(GameKind game, Board& board, const Overrides& overrides);

/// The game that a board's settings and pieces show it to be. None if it could be a duel or a hunt.
std::optional<GameKind> evident_game(const Board& board);

duel::Game to_duel(Board board, const Overrides& overrides = {});

/// What a survey needs: a duel without its players.
struct SurveyInput {
  duel::Arena arena;
  Side to_move = Side::mouse;
};

SurveyInput to_survey_input(Board board, const Overrides& overrides = {});

hunt::Game to_hunt(Board board, const Overrides& overrides = {});

}  // namespace catmouse::formats
