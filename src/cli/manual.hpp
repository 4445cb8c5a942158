#pragma once

#include <string>

#include "cli/command.hpp"

namespace catmouse::cli {

/// The manual page, in roff. It is made of the commands' own help, so the two cannot drift apart.
std::string manual_page(Commands commands);

}  // namespace catmouse::cli
