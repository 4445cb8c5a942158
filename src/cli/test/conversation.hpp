#pragma once

#include <optional>
#include <span>
#include <string>

#include "lab/trials/questioning.hpp"

namespace catmouse::cli {

/// A lab::Program that runs the command, and allows it so many seconds for each line.
std::optional<lab::Failure> converse(std::span<const std::string> command, double seconds,
                                     std::span<const std::string> questions,
                                     const lab::LineSink& take);

/// Runs a command that is given no input. Returns the end of its error output if it fails, or
/// takes longer than so many seconds.
std::optional<std::string> errors_of_running(std::span<const std::string> command, double seconds);

}  // namespace catmouse::cli
