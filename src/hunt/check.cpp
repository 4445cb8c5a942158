#include "hunt/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <cstdint>
#include <cstdlib>
#include <ranges>
#include <set>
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

/// `moves` gives each move as it is written.
bool moves_win(const Game& game, auto moves, Notation from, Notation to) {
  State state = start_of(game);
  std::vector<Cell> cats = game.cats;
  std::vector<MouseMove> mice;
  for (const std::vector<Cell>& move : moves) {
    if (ending(state.world) || move.size() != cats.size()) return false;
    for (std::size_t cat = 0; cat < cats.size(); ++cat) {
      cats[cat] = reread(move[cat], from, to);
      if (!is_legal(state, cat, cats[cat])) return false;
    }
    play_move(state, cats, mice);
  }
  return ending(state.world) == Side::cat;
}

}  // namespace

bool wins(const Game& game, const Plan& plan, Notation from, Notation to) {
  const auto wins_in_order = [&](auto moves) {
    const auto meant = [&](Cell cell) { return reread(cell, from, to); };
    const bool has_start =
        !plan.empty() && std::ranges::equal(*moves.begin(), game.cats, {}, meant);
    return (has_start && moves_win(game, moves | std::views::drop(1), from, to)) ||
           moves_win(game, moves, from, to);
  };
  return from.reversed == to.reversed ? wins_in_order(std::span(plan))
                                      : wins_in_order(std::views::reverse(plan));
}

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
  if (graded.problem && (answer.notation.xy || answer.notation.one_based)) {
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
      bind_setting<Notation, &Notation::reversed>({
          .name = "plan-reversed",
          .help = "Read the plans from the capture back to the start",
          .otherwise = "it runs from the capture back to the start",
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

Plan reread(Plan plan, Notation from, Notation to) {
  for (std::vector<Cell>& cats : plan) {
    for (Cell& cat : cats) cat = reread(cat, from, to);
  }
  if (from.reversed != to.reversed) std::ranges::reverse(plan);
  return plan;
}

Plan deal_out(std::span<const Cell> cells, std::size_t cats) {
  Plan plan;
  for (; !cells.empty(); cells = cells.subspan(plan.back().size())) {
    const std::span<const Cell> move = cells.first(std::min(cats, cells.size()));
    plan.emplace_back(move.begin(), move.end());
  }
  return plan;
}

Plan plan_in_states(const Game& game, const Plan& moves) {
  if (game.cats.size() != 1 || game.mice.size() != 1 || moves.size() % 2 != 0) return {};
  const auto is_near = [&](std::int64_t from, int to) {
    return std::abs(from - to) <= game.mouse_speed;
  };
  for (const std::size_t cat : {0U, 1U}) {
    Plan plan;
    Cell mouse = game.mice.front();
    for (std::size_t state = 0; state < moves.size(); state += 2) {
      const Cell next = moves[state + 1 - cat].front();
      if (!is_near(mouse.row, next.row) || !is_near(mouse.col, next.col)) break;
      mouse = next;
      plan.push_back(moves[state + cat]);
    }
    if (2 * plan.size() == moves.size()) return plan;
  }
  return {};
}

std::optional<std::string_view> advice_on_misprint(const Game& game, const Plan& plan) {
  if (game.cats.size() != 1) return std::nullopt;
  Plan summed{game.cats};
  for (const std::vector<Cell>& move : plan) {
    const auto [rows, cols] = move.front();
    if (std::min(rows, cols) < -2 || std::max(rows, cols) > 2) break;
    const Cell cat = summed.back().front();
    summed.push_back({{cat.row + rows, cat.col + cols}});
  }
  if (summed.size() > plan.size() && grade_moves(game, std::span(summed).subspan(1)).wins) {
    return "these are offsets, and a plan lists the cells that the cat lands on";
  }
  std::set<Cell> echoes(game.cheeses.begin(), game.cheeses.end());
  echoes.insert(game.mice.begin(), game.mice.end());
  echoes.insert({game.cats.front(), {game.size.rows, game.size.cols}});
  for (std::span moves(plan); !moves.empty() && echoes.erase(moves.front().front()) > 0;) {
    moves = moves.subspan(1);
    if (grade_moves(game, moves).wins)
      return "the first cells are the board's own, and the rest win; keep only the plan";
  }
  return std::nullopt;
}

bool goes_on_after_winning(const Game& game, const Plan& plan) {
  const auto moves = moves_meant(game, plan);
  const Grade whole = grade_moves(game, moves);
  return !whole.legal && grade_moves(game, moves.first(whole.played.moves)).wins;
}

}  // namespace catmouse::hunt
