#pragma once

#include <string>
#include <string_view>

#include "formats/text/json_writer.hpp"
#include "lab/results.hpp"

namespace catmouse::formats {

/// Adds a field with the sample's `games`, `mean` and `deviation`.
void write_sample(JsonWriter& json, std::string_view name, const lab::Sample& sample);

/// One line of JSON for each combination of an experiment.
std::string to_json_lines(const lab::Results& results);

}  // namespace catmouse::formats
