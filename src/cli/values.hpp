#pragma once

/// Readers for the values of flags. Each throws InputError, saying what it expected.

#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

#include "catmouse/grid.hpp"

namespace catmouse::cli {

/// Both read a number as settings do, so "1e3" and "1,000" are whole. Neither takes one below 0.
std::uint64_t parse_unsigned(std::string_view text, std::uint64_t least = 0,
                             std::uint64_t most = std::numeric_limits<std::uint64_t>::max());
int parse_int(std::string_view text, int least, int most = std::numeric_limits<int>::max());
double parse_real(std::string_view text, double least, double most);

/// "500M" or "4G", in powers of 1024; a bare number is bytes.
std::uint64_t parse_bytes(std::string_view text);

/// "2,7", "(2, 7)" or "2 7".
Cell parse_cell(std::string_view text);

/// "12x30", or "12" for a square.
Size parse_size(std::string_view text);

/// The place among the `choices` of the one that was typed, whatever its case.
std::size_t parse_choice(std::string_view text, const std::vector<std::string_view>& choices);

/// The items between commas, without the spaces around them.
std::vector<std::string_view> split_list(std::string_view text);

}  // namespace catmouse::cli
