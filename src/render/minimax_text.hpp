#pragma once

/// One call of minimax, for someone who steps through it. The sentences name no cell.

#include <string>

#include "duel/minimax.hpp"

namespace catmouse::render {

/// What a call sets out to do, if it has to try moves.
std::string describe_beginning(const duel::MinimaxCall& call);

/// Who wins, and how the call knows.
std::string describe_return(const duel::MinimaxCall& call);

}  // namespace catmouse::render
