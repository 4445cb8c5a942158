#pragma once

#include "cli/play/play_flags.hpp"
#include "cli/play/table.hpp"

namespace catmouse::cli {

/// Plays games at a table until the player quits, the input ends or --count is reached.
/// It reads and writes plain lines, so it works through a pipe and changes no terminal mode.
void play_session(Table& table, const PlayFlags& flags);

}  // namespace catmouse::cli
