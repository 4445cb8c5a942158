#pragma once

/// A program's marks as a line of JSON, and as a row of CSV.

#include <span>
#include <string>
#include <string_view>

#include "lab/marking/marks.hpp"

namespace catmouse::formats {

/// `questions` are the assignment's lines, of which each problem's is quoted.
std::string marks_json(std::string_view program, const lab::Marks& marks,
                       std::span<const std::string> questions);

/// For a program that could not be marked, through no fault of its own. It has no score.
std::string unmarked_json(std::string_view program, std::string_view problem);

std::string marks_header(const lab::Assignment& assignment);
std::string marks_row(std::string_view program, const lab::Marks& marks);
std::string unmarked_row(std::string_view program, std::string_view problem,
                         const lab::Assignment& assignment);

}  // namespace catmouse::formats
