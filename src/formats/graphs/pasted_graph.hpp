#pragma once

/// Pasted cases of LeetCode 913: adjacency lists among any other text.

#include <cstddef>
#include <optional>

#include "formats/boards/input.hpp"

namespace catmouse::formats {

/// Where a graph's lists start in the line that starts at `offset`, if they do.
std::optional<std::size_t> find_pasted_graph(TextReader& text, std::size_t offset);

/// Reads the next graph, which has that problem's pieces and rules but for any settings above it
/// or beside it. None at the end. Throws InputError after moving past a bad one.
std::optional<Board> read_pasted_graph(Input& input);

}  // namespace catmouse::formats
