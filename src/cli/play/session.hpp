#pragma once

#include "cli/play/play_flags.hpp"
#include "cli/play/playable.hpp"

namespace catmouse::cli {

/// Plays games until the player quits, the input ends or --count is reached.
/// It reads and writes plain lines, so it works through a pipe and changes no terminal mode.
void play_session(Playable& game, const PlayFlags& flags);

}  // namespace catmouse::cli
