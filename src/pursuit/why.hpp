#pragma once

/// The ways in which a side of a number is proved, and their sentences.

#include <cstdint>
#include <set>

#include "catmouse/pursuit.hpp"

namespace catmouse::pursuit {

/// How fewer cats are shown to be too few.
enum class Lower : std::uint8_t { one_cat, corners, haven, table };

/// How so many are shown to be enough.
enum class Upper : std::uint8_t { every_place, corners, guards, fold, fence, echo, chase, table };

/// For a board of one part.
Why why_of(Lower lower, Upper upper);

/// For a board of several parts, from the ways that any of them took.
Why why_of_parts(const std::set<Lower>& lowers, const std::set<Upper>& uppers);

}  // namespace catmouse::pursuit
