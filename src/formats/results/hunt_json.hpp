#pragma once

/// The hunt's results as lines of JSON. `id` is a Board's: JSON text, or empty.

#include <cstdint>
#include <string>
#include <string_view>

#include "catmouse/hunt.hpp"
#include "formats/text/json_writer.hpp"
#include "hunt/solve.hpp"

namespace catmouse::formats {

/// The line of `hunt solve --json`.
std::string to_json(const hunt::Game& game, const hunt::Solution& solution, std::string_view id);

/// The line of `hunt solve --trace --json` for a textbook search's expansion with that number.
std::string to_json(std::uint64_t number, const hunt::Expansion& expansion, std::string_view id);

/// The fields from `search` to `seconds`, and those of giving up, for an object that is open.
void write_solution(JsonWriter& json, const hunt::Solution& solution);

}  // namespace catmouse::formats
