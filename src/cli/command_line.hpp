#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace catmouse::cli {

/// Runs the command that the words name, or prints the help that they ask for.
/// Throws InputError for bad usage.
ExitCode run_command_line(std::vector<std::string> words, Commands commands);

}  // namespace catmouse::cli
