#pragma once

/// How the project's values are spelt in messages and output.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "catmouse/errors.hpp"
#include "catmouse/grid.hpp"

namespace catmouse {

std::string to_text(Cell cell);               ///< "2,7"
std::string to_text(Size size);               ///< "12x30"
std::string to_text(const Place& place);      ///< "boards.txt:4", or as much of that as is known
std::string_view to_text(Side side);          ///< "mouse"
std::string_view to_text(Resource resource);  ///< "memory"

/// "boards.txt:4: the cause", or the cause alone when the place is not known.
std::string located(const Place& place, std::string_view cause);

/// "1,234,567", whatever the locale.
std::string grouped(std::uint64_t number);

/// "1 turn" or "1,200 turns". `plural` is for nouns that do not just take an s.
std::string counted(std::uint64_t number, std::string_view singular, std::string_view plural = {});

/// "a, b and c"
std::string listed(std::span<const std::string> items, std::string_view conjunction = "and");

/// "372 MiB"
std::string byte_size(std::uint64_t bytes);

/// The text with each sequence that is not valid UTF-8 replaced by U+FFFD.
std::string valid_utf8(std::string_view text);

/// The fewest insertions, deletions, changes and swaps of neighbours that turn one into the other.
int edit_distance(std::string_view from, std::string_view to);

/// The first of the `names`, of which there must be some, that is fewest edits from `typed`.
std::string_view nearest_name(std::string_view typed, std::span<const std::string_view> names);

}  // namespace catmouse
