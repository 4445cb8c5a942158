#pragma once

#include <memory>
#include <span>
#include <string>

#include "cli/command.hpp"

namespace catmouse::cli {

/// "catmouse duel solve"
std::string full_name(const About& about);

/// "catmouse duel solve [OPTIONS] [FILE...]"
std::string synopsis(const About& about, const Arguments& arguments);

/// The help of a group of commands, or of the whole program for an empty `group`.
std::string overview(std::span<const std::unique_ptr<Command>> commands, const std::string& group);

std::string command_help(const About& about, const Arguments& arguments);

}  // namespace catmouse::cli
