#pragma once

#include <span>
#include <string>

#include "lab/results.hpp"

namespace catmouse::render {

/// One HTML page of charts and tables, which needs no script and no other file. The `warnings`,
/// such as of missing runs, stand at its top.
std::string experiment_page(const lab::Results& results, std::span<const std::string> warnings);

}  // namespace catmouse::render
