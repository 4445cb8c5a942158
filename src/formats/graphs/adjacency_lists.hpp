#pragma once

/// Nested lists of numbers, as any programming language writes them: `[[1,2],[0],[0]]`,
/// `{{1,2},{0},{0}}`, `vec![vec![1,2], ...]` or `listOf(intArrayOf(1, 2), ...)`.

#include <cstddef>
#include <functional>

#include "formats/graphs/written_graph.hpp"

namespace catmouse::formats {

/// The character at an offset, or '\0' past the end.
using Peek = std::function<char(std::size_t offset)>;

/// Whether such lists plainly start at the offset, even if they go wrong later.
bool starts_adjacency_lists(const Peek& peek, std::size_t offset);

/// Reads the lists that start at `offset`, and leaves it at their end. Throws InputError, with no
/// place, and leaves `offset` at the fault.
WrittenGraph parse_adjacency_lists(const Peek& peek, std::size_t& offset, ReadingMemory memory);

}  // namespace catmouse::formats
