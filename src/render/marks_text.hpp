#pragma once

#include <span>
#include <string>
#include <string_view>

#include "lab/marking/marks.hpp"
#include "render/text_board.hpp"

namespace catmouse::render {

/// A program's score, a row for each search, and where each first goes wrong. `questions` are the
/// assignment's lines, and `any_reading` is as it was for marking.
std::string describe(std::string_view program, const lab::Marks& marks,
                     std::span<const std::string> questions, bool any_reading,
                     const Terminal& terminal);

}  // namespace catmouse::render
