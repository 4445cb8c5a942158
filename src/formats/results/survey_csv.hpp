#pragma once

#include <span>
#include <string>
#include <string_view>

#include "catmouse/duel.hpp"

namespace catmouse::formats {

/// `turns` is the length of the mouse's forced win, even past the limit, or empty if it has none.
inline constexpr std::string_view survey_csv_header =
    "mouse_row,mouse_col,cat_row,cat_col,winner,turns\n";

/// The rows for one mouse cell, from what a duel::StartVisitor is given.
std::string survey_csv_rows(const duel::Arena& arena, Cell mouse, std::span<const int> turns);

}  // namespace catmouse::formats
