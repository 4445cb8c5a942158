#pragma once

/// The table that `hunt check --csv` saves, a line at a time.

#include <string>
#include <string_view>

#include "hunt/check.hpp"

namespace catmouse::formats {

inline constexpr std::string_view grades_header =
    "file,legal,wins,moves,cheese_eaten,optimal,best_moves,best_cheese_eaten,problem\n";

/// A value that is not known is left empty.
std::string grade_row(std::string_view file, const hunt::Grade& grade, const hunt::Solution& best);

/// The row of a plan that could not be read.
std::string unread_row(std::string_view file, std::string_view problem);

}  // namespace catmouse::formats
