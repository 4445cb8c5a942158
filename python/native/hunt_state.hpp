#pragma once

#include "catmouse/hunt_state.hpp"

namespace catmouse::python {

/// The state's rules, and those of its pieces that are on the board.
hunt::Game game_of(const hunt::State& state);

}  // namespace catmouse::python
