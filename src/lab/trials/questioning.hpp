#pragma once

/// Putting boards to someone's program, and finding the one that it fails on. Knows no game.

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "lab/trials/findings.hpp"

namespace catmouse::lab {

/// Takes a line that the program printed, and says whether to go on.
using LineSink = std::function<bool(std::string_view line)>;

/// Starts a program afresh, gives it all the questions, and passes on a line for each. Returns why
/// a line that was still wanted did not come.
using Program =
    std::function<std::optional<Failure>(std::span<const std::string> questions, const LineSink&)>;

/// Hears the answer to each question once, in order, and says whether to go on.
using Listener = std::function<bool(std::size_t question, std::string_view line)>;

/// Puts the questions to the program, at first `batch` to a run. Returns why it stopped short,
/// which is the fault of the first question that `listen` has not heard.
///
/// A program may hold its answers back, so a crash or a silence does not show which question caused
/// it. They are put again in smaller batches until one does.
std::optional<Failure> put_questions(const Program& program, std::span<const std::string> questions,
                                     std::size_t batch, const Listener& listen);

}  // namespace catmouse::lab
