#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "formats/plans/plan_line.hpp"
#include "formats/text/text_reader.hpp"
#include "hunt/check.hpp"

namespace catmouse::formats {

/// A cell's numbers in the order written, or with the row first if they are named.
struct WrittenCell {
  Cell numbers;
  bool is_named = false;
};

/// None unless both parts are unnamed, or they are named as a row and a column.
std::optional<WrittenCell> cell_of(CellPart first, CellPart second);

/// Adds a move to the answer's plan, reading its cells in the answer's notation.
void add_move(hunt::Answer& answer, std::span<const WrittenCell> cells);

/// The plan in which the cats take the cells in turn.
hunt::Answer deal_out(std::span<const WrittenCell> cells, std::size_t cat_count,
                      hunt::Notation notation);

/// The answer in some text, as people type it or programs and spreadsheets print it.
///
/// Lines that are not the cats' moves are skipped with a warning. Anything among the moves that
/// might be a mistyped cell is an InputError. Both name only the line.
hunt::Answer read_listed_answer(std::string_view text, const hunt::Game& game,
                                hunt::Notation notation, const WarningSink& warn);

}  // namespace catmouse::formats
