#pragma once

/// Answers as people and their programs give them, and their grades.

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "catmouse/check.hpp"
#include "core/setting.hpp"
#include "hunt/frames.hpp"

namespace catmouse::hunt {

/// How a plan's cells are written. The default is row,column from 0, as a Cell has them.
struct Notation {
  bool xy = false;
  bool one_based = false;
  /// Whether the moves run from the capture back to the start.
  bool reversed = false;

  friend bool operator==(Notation, Notation) = default;
};

/// `plan-xy`, `plan-one-based` and `plan-reversed`.
const SettingsTable<Notation>& notation_settings();

/// What a cell that was read in one notation means in another.
Cell reread(Cell cell, Notation from, Notation to);
Plan reread(Plan plan, Notation from, Notation to);

/// The plan in which the cats take the cells in turn.
Plan deal_out(std::span<const Cell> cells, std::size_t cats);

/// The cat's plan, if the "moves" are really states: by turns the cat's cell and that of the one
/// mouse, on a walk from its start. Otherwise it is empty.
Plan plan_in_states(const Game& game, const Plan& moves);

/// What to change in a plan that would win if it were read as offsets, or without the board's own
/// cells at its head. None for any other.
std::optional<std::string_view> advice_on_misprint(const Game& game, const Plan& plan);

/// Whether a plan catches every mouse, and has more moves after that.
bool goes_on_after_winning(const Game& game, const Plan& plan);

/// What someone gave for a board: a plan, the frames of a game, or else the claim that no plan
/// wins.
struct Answer {
  /// It need not be legal.
  std::optional<Plan> plan;
  /// The notation in which the plan was read.
  Notation notation;
  /// Whether its cells said which part is the row, so that no notation can swap them.
  bool names_parts = false;
  std::vector<Frame> frames;

  bool is_claim() const { return !plan && frames.empty(); }
};

/// The plan, less its first entry if that is only the starting cells.
std::span<const std::vector<Cell>> moves_meant(const Game& game, const Plan& plan);

/// Whether a plan for a valid game, read in one notation, wins in another. It is far quicker than a
/// grade, since it words no fault and copies nothing.
bool wins(const Game& game, const Plan& plan, Notation from = {}, Notation to = {});

/// Only a claim needs `best`, the solution of any search.
Grade grade(const Game& game, const Answer& answer, const Solution& best);

}  // namespace catmouse::hunt
