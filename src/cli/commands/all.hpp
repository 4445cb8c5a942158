#pragma once

#include <memory>
#include <vector>

#include "cli/command.hpp"

namespace catmouse::cli {

/// Every command, in the order of the help.
std::vector<std::unique_ptr<Command>> all_commands();

}  // namespace catmouse::cli
