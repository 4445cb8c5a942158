#pragma once

#include <string>

#include "lab/results.hpp"

namespace catmouse::formats {

/// One line of JSON for each combination of an experiment.
std::string to_json_lines(const lab::Results& results);

}  // namespace catmouse::formats
