#pragma once

/// Turns boards into valid games. Each function throws InputError, with no place, if it cannot.

#include "catmouse/duel.hpp"
#include "catmouse/hunt.hpp"
#include "formats/boards/board.hpp"

namespace catmouse::formats {

duel::Game to_duel(Board board, const Overrides& overrides = {});

/// What a survey needs: a duel without its players.
struct SurveyInput {
  duel::Arena arena;
  Side to_move = Side::mouse;
};

SurveyInput to_survey_input(Board board, const Overrides& overrides = {});

/// Cats and mice are put in reading order, which numbers them.
hunt::Game to_hunt(Board board, const Overrides& overrides = {});

}  // namespace catmouse::formats
