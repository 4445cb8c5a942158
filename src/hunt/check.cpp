#include "hunt/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <span>
#include <utility>

#include "core/text.hpp"
#include "hunt/match.hpp"

namespace catmouse::hunt {
namespace {

std::string describe_stopping_short(const World& world, int moves) {
  if (moves == 0) return "The plan has no moves.";
  const auto free = std::ranges::find_if(world.mice, is_free);
  const int others = free_mouse_count(world) - 1;
  return fmt::format(
      "The plan ends after move {} with {} still free at {}{}.", moves,
      name_of(Side::mouse, free - world.mice.begin(), world.mice.size()), to_text(**free),
      others == 0 ? "" : ", and " + counted(others, "other mouse", "other mice") + " too");
}

Grade grade_moves(const Game& game, std::span<const std::vector<Cell>> plan) {
  Match match(game);
  try {
    match.replay(plan);
  } catch (const InputError& error) {
    return {
        .legal = false,
        .played = match.cost(),
        .problem = fmt::format("Move {} is illegal: {}.", match.cost().moves + 1, error.what())};
  }
  if (match.winner() == Side::cat) {
    return {.wins = true, .played = match.cost(), .correct = true};
  }
  return {.played = match.cost(),
          .problem = match.winner()
                         ? fmt::format("The plan loses: {}.", describe_ending(match))
                         : describe_stopping_short(match.state().world, match.cost().moves)};
}

}  // namespace

std::span<const std::vector<Cell>> moves_meant(const Game& game, const Plan& plan) {
  if (plan.empty() || plan.front() != game.cats) return plan;
  // Where the cats may stay, the starting cells are also a legal first move.
  const Grade as_written = grade_moves(game, plan);
  const auto without_start = std::span(plan).subspan(1);
  if (as_written.wins || (as_written.legal && !grade_moves(game, without_start).wins)) return plan;
  return without_start;
}

Grade grade(const Game& game, const Plan& plan) {
  return grade_moves(game, moves_meant(game, plan));
}

Grade grade_claim(const Solution& best) {
  if (!best.winner) return {.is_claim = true, .correct = std::nullopt};
  if (!best.chase) return {.is_claim = true, .correct = true};
  return {.problem = fmt::format("The answer is that no plan wins, but one wins in {}.",
                                 counted(best.chase->cost.moves, "move")),
          .is_claim = true};
}

Grade grade(const Game& game, const Answer& answer, const Solution& best) {
  if (!answer.frames.empty()) return grade_moves(game, plan_shown(game, answer.frames));
  if (!answer.plan) return grade_claim(best);
  Grade graded = grade(game, *answer.plan);
  if (graded.problem && answer.notation != Notation()) {
    *graded.problem += " (Cells are shown as row,column, from 0.)";
  }
  return graded;
}

std::optional<bool> is_optimal(const Grade& grade, const Solution& best) {
  if (grade.is_claim) return grade.correct;
  if (!grade.wins || (best.chase && best.chase->cost < grade.played)) return false;
  return best.gave_up ? std::nullopt : std::optional(true);
}

const SettingsTable<Notation>& notation_settings() {
  static const SettingsTable<Notation> table{
      bind_setting<Notation, &Notation::xy>({
          .name = "plan-xy",
          .help = "Read the plans' cells as column,row",
          .otherwise = "its cells are column,row",
      }),
      bind_setting<Notation, &Notation::one_based>({
          .name = "plan-one-based",
          .help = "Read the plans' rows and columns as counting from 1",
          .otherwise = "its cells count from 1",
      }),
  };
  return table;
}

Cell reread(Cell cell, Notation from, Notation to) {
  if (from.xy != to.xy) std::swap(cell.row, cell.col);
  const int shift = int{from.one_based} - int{to.one_based};
  const auto shifted = [shift](int part) {
    const bool could_overflow = part == INT_MIN || part == INT_MAX;
    return could_overflow ? part : part + shift;
  };
  return {shifted(cell.row), shifted(cell.col)};
}

}  // namespace catmouse::hunt
