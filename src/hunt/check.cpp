#include "hunt/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "core/text.hpp"
#include "hunt/rules.hpp"

namespace catmouse::hunt {
namespace {

/// How the game ended on the move with that number.
std::string describe_ending(const World& world, const std::vector<MouseMove>& mice, int move) {
  if (ending(world) == Side::cat) {
    return fmt::format("the {} was caught on move {}", mice.size() == 1 ? "mouse" : "last mouse",
                       move);
  }
  std::size_t eater = mice.size() - 1;
  while (mice[eater].eaten.empty()) --eater;
  return fmt::format("{} ate the last cheese, at {}, on move {}",
                     name_of(Side::mouse, eater, mice.size()), to_text(mice[eater].eaten.back()),
                     move);
}

std::string describe_stopping_short(const World& world, int moves) {
  if (moves == 0) return "The plan has no moves.";
  const auto free = std::ranges::find_if(world.mice, &std::optional<Cell>::has_value);
  const int others = free_mouse_count(world) - 1;
  return fmt::format(
      "The plan ends after move {} with {} still free at {}{}.", moves,
      name_of(Side::mouse, free - world.mice.begin(), world.mice.size()), to_text(**free),
      others == 0 ? "" : ", and " + counted(others, "other mouse", "other mice") + " too");
}

Grade replay(const Game& game, std::span<const std::vector<Cell>> plan) {
  State state = start_of(game);
  std::vector<MouseMove> mice;
  Cost played;
  const auto illegal = [&](std::string_view cause) {
    return Grade{.legal = false,
                 .played = played,
                 .problem = fmt::format("Move {} is illegal: {}.", played.moves + 1, cause)};
  };
  for (const std::vector<Cell>& cats : plan) {
    if (ending(state.world)) {
      return illegal("the game ended when " + describe_ending(state.world, mice, played.moves));
    }
    try {
      mice = play_move(state, cats);
    } catch (const InputError& error) {
      return illegal(error.what());
    }
    played = {static_cast<int>(game.cheeses.size() - state.world.cheeses.size()), played.moves + 1};
  }

  const std::optional<Side> winner = ending(state.world);
  if (winner == Side::cat) return {.wins = true, .played = played};
  return {.played = played,
          .problem = winner ? fmt::format("The plan loses: {}.",
                                          describe_ending(state.world, mice, played.moves))
                            : describe_stopping_short(state.world, played.moves)};
}

}  // namespace

Grade grade(const Game& game, const Plan& plan) {
  Grade as_written = replay(game, plan);
  if (as_written.wins || plan.empty() || plan.front() != game.cats) return as_written;
  // Where no cat can leap, the starting cells are also a legal first move.
  Grade without_start = replay(game, std::span(plan).subspan(1));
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
