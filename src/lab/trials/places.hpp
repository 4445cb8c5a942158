#pragma once

#include <bit>
#include <cstdint>

namespace catmouse::lab {

/// A set of the cells or vertices of a small board.
using Places = std::uint64_t;

constexpr Places every_place = ~Places{0};

constexpr Places only(int place) { return Places{1} << place; }

void for_each_in(Places set, auto visit) {
  for (; set != 0; set &= set - 1) visit(std::countr_zero(set));
}

}  // namespace catmouse::lab
