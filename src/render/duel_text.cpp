#include "render/duel_text.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <span>

#include "duel/rules.hpp"
#include "render/turns_text.hpp"

namespace catmouse::render {
namespace {

using duel::Reason;

std::string because(const duel::Game& game, Reason reason, std::optional<duel::RaceBounds> race,
                    std::optional<duel::Forced> forced) {
  switch (reason) {
    case Reason::over:
      return game.start.cat == game.start.mouse ? "it starts on the mouse"
                                                : "it starts on the food";
    case Reason::cut_off:
      return "the mouse has no path to the food";
    case Reason::outrun:
      if (!race) return "it reaches the food first";
      return fmt::format("it reaches the food first, in {} to the mouse's {}",
                         counted(race->cat_jumps, "jump"), race->mouse_jumps);
    case Reason::turn_limit:
      return fmt::format("the mouse could force a win{}, but not within the limit of {}",
                         forced ? " in " + counted(forced->turns, "turn") : "",
                         counted(game.arena.turn_limit.value(), "turn"));
    case Reason::no_win_in_limit:
      return fmt::format("the mouse cannot force a win within the limit of {}",
                         counted(game.arena.turn_limit.value(), "turn"));
    case Reason::blocked:
      break;
  }
  return "the mouse is near enough to the food, but the cat can block it";
}

std::string mouse_headline(const duel::Game& game, std::size_t turns) {
  return describe_win(turns::Match(turns::rules_of(game)), {Side::mouse, static_cast<int>(turns)});
}

std::string_view last_move_note(const duel::Arena& arena, const duel::Position& end) {
  if (end.cat == end.mouse) return ", caught";
  return end.cat == arena.food || end.mouse == arena.food ? ", the food" : "";
}

/// Two turns to a line, with the middle of a long game left out.
std::string list_line(const duel::Game& game, std::span<const duel::Move> line,
                      const Terminal& terminal) {
  constexpr std::size_t shown_first = 76;
  constexpr std::size_t shown_last = 2;
  constexpr std::size_t move_width = 20;
  const std::size_t rows = (line.size() + 1) / 2;
  std::string text = line.empty() ? "" : "\n";
  duel::Position position = game.start;
  for (std::size_t index = 0; index < line.size(); ++index) {
    const auto [by, to] = line[index];
    const Cell from = duel::cell_of(position, by);
    position = duel::after_move(position, to);
    if (index >= shown_first && index / 2 + shown_last < rows) {
      if (index == shown_first) text += "     ... (--json lists every turn)\n";
      continue;
    }
    const std::string move = from == to
                                 ? "stays on " + to_text(to)
                                 : fmt::format(FMT_COMPILE("{} -> {}{}"), to_text(from),
                                               to_text(to), last_move_note(game.arena, position));
    append_right(text, std::to_string(index + 1), 4);
    text.append(". ").append(paint(duel::to_text(by), ink_of(by), terminal)) += ' ';
    text += move;
    if (index % 2 == 1 || index + 1 == line.size()) {
      text += '\n';
    } else if (move.size() < move_width) {
      text.append(move_width - move.size(), ' ');
    }
  }
  return text;
}

std::string show_line(const duel::Game& game, std::span<const duel::Move> line,
                      const Terminal& terminal) {
  const std::vector<turns::Move> moves = turns::to_shared(game.arena.grid.size(), line);
  return draw_line(turns::rules_of(game)->setup(), moves, terminal)
             .value_or("\nThe board is too large to show here; --image draws it.\n") +
         list_line(game, line, terminal);
}

std::string best_play(const duel::Game& game, std::optional<duel::Forced> forced) {
  const turns::Match match(turns::rules_of(game));
  if (!forced) return foretell(match, {}) + '\n';
  return fmt::format("With best play, {}.\n", describe_value(match, turns::to_shared(forced)));
}

std::string start_map(const duel::Game& game, Side side, std::span<const Cell> starts,
                      const Terminal& terminal) {
  const Side other = opponent(side);
  TextBoard board(game.arena.grid);
  const std::string initial(1, duel::to_text(side).front());
  for (const Cell cell : starts) board.put(cell, {initial, ink_of(side)});
  board.put(game.arena.food, {"F", Ink::food});
  board.put(duel::cell_of(game.start, other), {other == Side::cat ? "C" : "M", ink_of(other)});
  return fmt::format("\nWhere the {} could start and win ({}), with the {} where it is:\n\n{}",
                     duel::to_text(side), initial, duel::to_text(other),
                     board.draw(terminal).value_or("  (too large to show; --json lists them)\n"));
}

}  // namespace

std::string headline(const duel::Game& game, const duel::Solution& solution,
                     const std::optional<duel::Explanation>& explanation) {
  if (!solution.reason) return mouse_headline(game, solution.line.size());
  return fmt::format("The cat wins: {}.",
                     explanation
                         ? because(game, *solution.reason, explanation->race, explanation->forced)
                         : because(game, *solution.reason, {}, {}));
}

std::string headline(const duel::Game& game, const duel::Analysis& analysis) {
  if (!analysis.reason) return mouse_headline(game, analysis.line.size());
  return fmt::format("The cat wins: {}.", because(game, *analysis.reason, {}, analysis.forced));
}

std::string describe_race(const duel::Game& game, std::optional<Reason> reason,
                          std::span<const duel::Move> line, Budget& budget) {
  if (reason ? reason != Reason::outrun : line.empty()) return "";
  const duel::RaceBounds race = duel::race_bounds(game, budget);
  std::string distances = fmt::format(
      "The food is {} away for the mouse, and {}.", counted(race.mouse_jumps, "jump"),
      race.cat_jumps == duel::Distances::unreached ? "walled off from the cat"
                                                   : grouped(race.cat_jumps) + " for the cat");
  if (reason) return distances;
  const auto detour = (line.size() + 1) / 2 - race.mouse_jumps;
  if (detour == 0) return distances;
  return fmt::format("{} Dodging the cat takes {} more.", distances, grouped(detour));
}

std::string describe(const duel::Game& game, const duel::Solution& solution,
                     const std::optional<duel::Explanation>& explanation, const Terminal& terminal,
                     std::string_view race) {
  std::string text = paint(headline(game, solution, explanation), Ink::strong, terminal) + '\n';
  if (!race.empty()) text.append(race) += '\n';
  if (!solution.reason || solution.reason == Reason::over) {
    return text + show_line(game, solution.line, terminal);
  }
  if (solution.gave_up) text += "Whether it could win with more turns is not known.\n";
  if (!explanation) return text + show_line(game, {}, terminal);
  return text + best_play(game, explanation->forced) + show_line(game, explanation->line, terminal);
}

std::string describe(const duel::Game& game, const duel::Analysis& analysis,
                     const Terminal& terminal) {
  std::string text = paint(headline(game, analysis), Ink::strong, terminal) + '\n';
  if (analysis.reason && analysis.reason != Reason::over) {
    text += best_play(game, analysis.forced);
  }
  text += show_line(game, analysis.line, terminal);
  text += list_values(turns::Match(turns::rules_of(game)),
                      turns::to_shared(game.arena.grid.size(), analysis).legal_moves);
  return text + start_map(game, Side::mouse, analysis.winning_mouse_starts, terminal) +
         start_map(game, Side::cat, analysis.winning_cat_starts, terminal);
}

std::string describe(const duel::MinimaxCall& call) {
  const auto& [mouse, cat, to_move] = call.position;
  return fmt::format("{:>8}  {:>5}  {:<7}  {:<7}  {:<7}  {:<6}  {}\n", call.number,
                     call.turns_played, to_text(mouse), to_text(cat), to_text(to_move),
                     to_text(call.winner), duel::to_text(call.source));
}

std::string describe(const duel::Game& game, const duel::MinimaxResult& result) {
  return fmt::format("The {} wins. Minimax stored {}, looking {} ahead.\n",
                     duel::to_text(result.winner), counted(result.states, "state"),
                     counted(game.arena.turn_limit.value(), "turn"));
}

std::string describe(const duel::Arena& arena, const duel::Survey& survey) {
  if (survey.starts == 0)
    return "There are no starts: the board has fewer than three floor cells.\n";
  std::string text =
      fmt::format("The mouse wins from {} of {} ({:.1f}%).\n", grouped(survey.mouse_wins),
                  counted(survey.starts, "start"), 100.0 * survey.mouse_wins / survey.starts);
  if (const auto& longest = survey.longest) {
    text += fmt::format("Its longest win takes {}: --mouse {} --cat {}\n",
                        counted(longest->turns, "turn"), to_text(longest->mouse),
                        to_text(longest->cat));
  }
  if (survey.past_limit > 0) {
    text += fmt::format("The limit of {} takes away {}; --turn-limit none lifts it.\n",
                        counted(arena.turn_limit.value(), "turn"),
                        counted(survey.past_limit, "more win"));
  }
  return text;
}

}  // namespace catmouse::render
