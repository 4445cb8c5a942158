#pragma once

/// The lines that `hunt grade` exchanges with a program.

#include <string>
#include <string_view>
#include <vector>

#include "lab/marking/assignment.hpp"
#include "lab/marking/search_answer.hpp"

namespace catmouse::formats {

/// For each, the board as lists, with its `search` and any settings that are not the default.
std::vector<std::string> question_lines(const lab::Assignment& assignment);

/// Reads `{"plan": ..., "trace": ..., "estimates": ...}`, or says why the line is not that.
lab::Response read_response(std::string_view line);

}  // namespace catmouse::formats
