#pragma once

#include <string>
#include <string_view>

#include "lab/trials/findings.hpp"
#include "render/text_board.hpp"

namespace catmouse::render {

/// The report of a trial, for someone who is stuck. The exhibit matters only if there is a failure.
/// Any `counts` end the first line.
std::string describe(const lab::Score& score, const lab::Exhibit& exhibit, const Terminal& terminal,
                     std::string_view counts = {});

}  // namespace catmouse::render
