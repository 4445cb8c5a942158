#include "lab/trials/duel_trials.hpp"

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

#include "core/random.hpp"
#include "duel/rules.hpp"
#include "lab/boards.hpp"
#include "lab/trials/choosing.hpp"
#include "lab/trials/cuts.hpp"
#include "lab/trials/duel_mistakes.hpp"
#include "lab/trials/hints.hpp"
#include "lab/trials/stored.hpp"

namespace catmouse::lab {
namespace {

using Duels = std::vector<duel::Game>;

/// The least and the most of everything, and pieces that cannot move.
constexpr std::string_view extreme_duels = R"(
1 1 MFC
1 1 MCF
1 2 M C F
8 8 FM #C
1 1 M#F#C
1 1 MF#C
8 1 M...F..C
1 8 M . . C . . . F
1 1 M....... ........ ........ ........ ........ ........ ........ ......FC
1 2 M....... ........ ........ ...C.... ........ ........ ........ .......F
8 8 M....... ........ ........ ...C.... ........ ........ ........ .......F
8 8 M####### ######## ######## ###C#### ######## ######## ######## #######F
)";

duel::Game stored_duel(const std::string& line) {
  std::istringstream words(line);
  duel::Game game;
  words >> game.arena.cat_jump >> game.arena.mouse_jump;
  std::string cells;
  Size size;
  for (std::string row; words >> row; cells += row) {
    size = {size.rows + 1, static_cast<int>(row.size())};
  }
  game.arena.grid = Grid(size);
  for (int index = 0; index < size.cell_count(); ++index) {
    game.arena.grid.set_wall(size.cell_at(index), cells[index] == '#');
  }
  const auto cell_of = [&](char piece) {
    return size.cell_at(static_cast<int>(cells.find(piece)));
  };
  game.arena.food = cell_of('F');
  game.start = {cell_of('M'), cell_of('C')};
  return game;
}

/// Moves every cell to its place on a board of that size.
template <typename Place>
void redraw(duel::Game& game, Size size, Place place) {
  const Grid& old = game.arena.grid;
  Grid grid(size);
  for (int index = 0; index < old.size().cell_count(); ++index) {
    const Cell cell = old.size().cell_at(index);
    if (!old.is_floor(cell)) grid.set_wall(place(cell));
  }
  game.arena.grid = std::move(grid);
  for (Cell* piece : {&game.arena.food, &game.start.mouse, &game.start.cat}) *piece = place(*piece);
}

/// Mistakes can depend on the direction, and on the order in which moves are tried.
void turn_at_random(duel::Game& game, Random& random) {
  for (int mirrors = random.below(8); mirrors > 0; --mirrors) {
    const Size size = game.arena.grid.size();
    if (mirrors % 2 == 0) {
      redraw(game, size, [&](Cell cell) { return Cell{cell.row, size.cols - 1 - cell.col}; });
    } else {
      redraw(game, {size.cols, size.rows}, [](Cell cell) { return Cell{cell.col, cell.row}; });
    }
  }
}

/// Each length is a position from the line of the smallest game that lasts so long. Longest first.
Duels duels_of_every_length(const Duels& long_games) {
  std::map<std::size_t, duel::Game, std::greater<>> by_length;
  for (duel::Game game : long_games) {
    const std::vector<duel::Move> line = duel::solve(game).line;
    for (std::size_t turn = 0; turn < line.size(); ++turn) {
      if (turn % 2 == 0) by_length.try_emplace(line.size() - turn, game);
      game.start = duel::after_move(game.start, line[turn].to);
    }
  }
  Duels games;
  for (const auto& [length, game] : by_length) games.push_back(game);
  return games;
}

/// The race does not settle it, or takes a while to.
bool is_close(const duel::Game& game) {
  const duel::Solution solution = duel::solve(game);
  return solution.reason == duel::Reason::blocked || solution.line.size() >= 7;
}

/// By turns a small board, any board, and two close games.
duel::Game deal_duel(std::uint64_t seed, std::uint64_t number) {
  constexpr int most_tries = 100;
  Random random(seed, number);
  for (int tries = 1;; ++tries) {
    const int side = number % 4 == 0 ? 4 : 8;
    const DuelRecipe recipe{.size = {random.between(1, side), random.between(1, side)},
                            .walls = 0.1 * random.below(5)};
    if (recipe.size.cell_count() < 3) continue;
    duel::Game game = random_duel(recipe, random.next());
    if (number % 4 < 2) return game;
    game.arena.cat_jump = random.between(1, 3);
    game.arena.mouse_jump = random.between(1, 4);
    if (tries >= most_tries || is_close(game)) return game;
  }
}

bool cut_duel(duel::Game& game, const Cut& cut) {
  const Size size = game.arena.grid.size();
  const std::optional<Size> rest = cut.rest_of(size);
  if (!rest) return false;
  for (int index = 0; index < size.cell_count(); ++index) {
    if (cut.removes(size.cell_at(index))) game.arena.grid.set_wall(size.cell_at(index), false);
  }
  redraw(game, *rest, [&](Cell cell) { return cut.place(cell, *rest); });
  const auto [mouse, cat, to_move] = game.start;
  for (const Cell piece : {mouse, cat, game.arena.food}) game.arena.grid.set_wall(piece, false);
  return mouse != cat && mouse != game.arena.food && cat != game.arena.food;
}

std::optional<bool> verdict_in(std::string_view line) {
  const auto is = [&](std::string_view word) {
    constexpr int lower_case_bit = 0x20;
    return std::ranges::equal(line, word, {}, [](char letter) { return letter | lower_case_bit; });
  };
  if (!is("true") && !is("false")) return std::nullopt;
  return is("true");
}

}  // namespace

Duels stored_duels(std::string_view text) {
  Duels games;
  for (const std::string& line : stored_lines(text)) games.push_back(stored_duel(line));
  return games;
}

Duels trial_duels(std::size_t count, std::uint64_t seed) {
  const Duels long_games = stored_duels(stored::long_duels);
  std::vector lists{duels_of_every_length(long_games), stored_duels(extreme_duels), long_games};
  for (const std::string_view text : {stored::deciding_duels, stored::unprunable_duels}) {
    for (const auto section : stored_sections(text)) lists.push_back(stored_duels(section));
  }
  std::uint64_t dealt = 0;
  Duels games = mix_boards(count, lists, [&] { return deal_duel(seed, ++dealt); });
  Random random(seed);
  for (duel::Game& game : games) turn_at_random(game, random);
  sort_by(games, [](const duel::Game& game) {
    return std::pair(game.arena.grid.size().cell_count(), duel::solve(game).line.size());
  });
  return games;
}

void require_askable(const duel::Game& game) {
  const auto [mouse, cat, to_move] = game.start;
  if (to_move != Side::mouse || game.arena.turn_limit != duel::Arena().turn_limit) {
    throw InputError("LeetCode's three lines have no place for turn-limit or to-move");
  }
  if (mouse == cat || mouse == game.arena.food || cat == game.arena.food) {
    throw InputError("LeetCode's grid cannot show two pieces on one cell");
  }
}

std::optional<Failure> judge_duel(const duel::Game& game, std::string_view line,
                                  const Limits& limits) {
  const std::optional<bool> verdict = verdict_in(line);
  if (!verdict) return Failure{Fault::unreadable, "An answer is a line with only true or false."};
  if (*verdict == duel::mouse_wins(game, limits)) return std::nullopt;
  return Failure{Fault::wrong};
}

std::vector<Simplification<duel::Game>> duel_simplifications(const duel::Game& game) {
  std::vector<Simplification<duel::Game>> steps;
  const Size size = game.arena.grid.size();
  for (const Cut& cut : cuts_of(size)) {
    steps.emplace_back([cut](duel::Game& board) { return cut_duel(board, cut); });
  }
  for (const auto jump : {&duel::Arena::cat_jump, &duel::Arena::mouse_jump}) {
    for (int length = 1; length < std::min(game.arena.*jump, 9); ++length) {
      steps.emplace_back(
          [=](duel::Game& board) { return std::exchange(board.arena.*jump, length) > length; });
    }
  }
  // A large map has too many walls to try one by one, until it has been cut down.
  if (size.cell_count() > 64 * 64) return steps;
  for (int index = 0; index < size.cell_count(); ++index) {
    if (game.arena.grid.is_floor(size.cell_at(index))) continue;
    steps.emplace_back([cell = size.cell_at(index)](duel::Game& board) {
      Grid& grid = board.arena.grid;
      if (!grid.size().contains(cell) || grid.is_floor(cell)) return false;
      grid.set_wall(cell, false);
      return true;
    });
  }
  return steps;
}

std::optional<std::string> likely_mistake(std::span<const duel::Game> tried,
                                          const Findings<duel::Game>& found, const Limits& limits) {
  const Evidence evidence(tried, found);
  std::vector<TimedAnswer> timed;
  for (std::size_t index = 0; index < evidence.boards.size(); ++index) {
    const std::optional<bool> verdict = verdict_in(evidence.lines[index]);
    if (!verdict) return std::nullopt;
    const duel::Solution solution = duel::solve(*evidence.boards[index], limits);
    timed.push_back({.right = *verdict == (solution.winner == Side::mouse)});
    if (!solution.reason) timed.back().turns = static_cast<int>(solution.line.size());
  }
  std::vector<Misreading> misreadings;
  for (const DuelMistake& mistake : duel_mistakes()) {
    const auto gives = [&](std::size_t index) {
      const duel::Game& game = *evidence.boards[index];
      return game.arena.grid.size().cell_count() <= SmallArena::most_places &&
             mouse_wins_under(mistake, game) == verdict_in(evidence.lines[index]);
    };
    misreadings.push_back({mistake.clause, gives});
  }
  return explain_answers(timed, misreadings, duel_prunings(),
                         [&](const Pruning& pruning, Leeway leeway, std::size_t index) {
                           return spoils(pruning, *evidence.boards[index], leeway);
                         });
}

}  // namespace catmouse::lab
