#pragma once

#include <memory>
#include <span>

#include "cli/command.hpp"

namespace catmouse::cli {

/// Picks the command that the words name, and gives it its arguments. Returns null if the words
/// asked for help or the version, which has been printed. Throws InputError for bad usage.
Command* parse_command_line(int count, const char* const* words,
                            std::span<const std::unique_ptr<Command>> commands);

}  // namespace catmouse::cli
