#include "hunt/check.hpp"

#include <fmt/format.h>

#include <algorithm>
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
  if (match.winner() == Side::cat) return {.wins = true, .played = match.cost()};
  return {.played = match.cost(),
          .problem = match.winner()
                         ? fmt::format("The plan loses: {}.", describe_ending(match))
                         : describe_stopping_short(match.state().world, match.cost().moves)};
}

}  // namespace

Grade grade(const Game& game, const Plan& plan) {
  Grade as_written = grade_moves(game, plan);
  if (as_written.wins || plan.empty() || plan.front() != game.cats) return as_written;
  // Where no cat can leap, the starting cells are also a legal first move.
  Grade without_start = grade_moves(game, std::span(plan).subspan(1));
  return without_start.wins || !as_written.legal ? without_start : as_written;
}

Plan transposed(Plan plan) {
  for (std::vector<Cell>& cats : plan) {
    for (Cell& cat : cats) std::swap(cat.row, cat.col);
  }
  return plan;
}

std::optional<bool> is_optimal(const Grade& grade, const Solution& best) {
  if (!grade.wins || (best.chase && best.chase->cost < grade.played)) return false;
  return best.gave_up ? std::nullopt : std::optional(true);
}

}  // namespace catmouse::hunt
