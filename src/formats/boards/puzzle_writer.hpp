#pragma once

/// Puzzles as boards that the readers take. Each text ends with a newline.

#include <cstddef>
#include <string>

#include "lab/puzzles.hpp"

namespace catmouse::formats {

/// The JSON input form, with `difficulty`, `solution` and `link`.
std::string to_puzzle_json(const lab::Puzzle& puzzle);

/// Board text, under comments that do not give the solution away.
std::string to_puzzle_text(const lab::Puzzle& puzzle, std::size_t number);

}  // namespace catmouse::formats
